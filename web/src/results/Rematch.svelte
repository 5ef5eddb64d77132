<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";
  import { go } from "../wire/navigation";

  const session = getSession();
  const { mine, rematch, scenario } = $derived(session.latest);

  async function ask() {
    if (await session.send({ type: "Rematch" })) go(`t/${session.latest.rematch}`);
  }
</script>

{#if scenario}
  <a class={["button", { main: !scenario.rematches }]} href={scenario.back}>
    {t(`result-onward-${scenario.kind}`)}
  </a>
{/if}
{#if mine.length && (!scenario || scenario.rematches)}
  <button class="button main" onclick={ask}>
    {t(rematch ? "result-join-rematch" : "result-rematch")}
  </button>
{:else if rematch}
  <a class="button main" href={location.pathname.replace(/\/t\/\w+/, `/t/${rematch}`)}>
    {t("result-watch-rematch")}
  </a>
{/if}
