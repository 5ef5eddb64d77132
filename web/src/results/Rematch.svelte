<script lang="ts">
  import { getSession } from "../session/session.svelte";

  const session = getSession();
  const { mine, rematch, scenario } = $derived(session.latest);

  async function ask() {
    if (await session.send({ type: "Rematch" })) location.assign(`t/${session.latest.rematch}`);
  }
</script>

{#if scenario}
  <a class="button main" href={scenario.back}>Go on</a>
{:else if mine.length}
  <button class="button main" onclick={ask}>{rematch ? "Join the rematch" : "Rematch"}</button>
{:else if rematch}
  <a class="button main" href={location.pathname.replace(/\/t\/\w+/, `t/${rematch}`)}>
    Watch the rematch
  </a>
{/if}
