<script lang="ts">
  import Portrait from "../art/Portrait.svelte";
  import { t } from "../language/messages.svelte";
  import { soloRequest } from "../setup/solo";
  import Dialog from "../ui/Dialog.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { goToTable } from "../wire/api";
  import * as api from "../wire/routes";
  import type { VoyageView } from "../wire/types";

  let { voyage, onclose }: { voyage: VoyageView; onclose: () => void } = $props();
  const task = new Task();
  const { id, name, story, twist, harder, ending, rivals, stars } = $derived(voyage);
</script>

<Dialog title={name} {onclose}>
  {#each story as line, index (index)}<p class="story">{line}</p>{/each}
  <ul class="row" aria-label={t("campaign-rivals")}>
    {#each rivals as captain (captain)}
      <li class="row"><Portrait {captain} />{t(`captain-${captain}`)}</li>
    {/each}
  </ul>
  <p>{twist}</p>
  <p class={{ good: stars > 0 }}>
    {stars ? "★" : "☆"}
    {t(stars ? "campaign-won" : "campaign-first-goal")}
  </p>
  <p class={{ good: stars > 1 }}>
    {stars > 1 ? "★" : "☆"}
    {t("campaign-second-goal", { goal: harder })}
  </p>
  {#if ending}<p class="story">{ending}</p>{/if}
  <Trouble text={task.trouble} />
  {#snippet footer()}
    <button
      class="button main"
      onclick={() => task.run(() => goToTable(() => api.setSail(id, soloRequest())))}
    >
      {t("campaign-set-sail")}
    </button>
  {/snippet}
</Dialog>

<style>
  .story {
    font: italic 1.15rem / 1.25 var(--serif);
  }
  ul {
    gap: 0.3rem 1rem;
  }
</style>
