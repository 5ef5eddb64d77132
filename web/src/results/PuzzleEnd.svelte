<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { soloRequest } from "../setup/solo";
  import { getSession } from "../session/session.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { goToTable } from "../wire/api";
  import * as api from "../wire/routes";
  import type { Scenario } from "../wire/types";

  let { scenario, onclose }: { scenario: Scenario; onclose: () => void } = $props();
  const { winner, seats } = getSession().view;
  const task = new Task();
</script>

<Dialog title={t(winner === 0 ? "puzzle-solved" : "puzzle-failed")} {onclose}>
  <p>{winner === 0 ? t("puzzle-found") : t("puzzle-short", { points: seats[0].short })}</p>
  <Trouble text={task.trouble} />
  {#snippet footer()}
    <a class={["button", { main: winner === 0 }]} href={scenario.back}>{t("puzzle-back")}</a>
    {#if winner !== 0}
      <button
        class="button main"
        onclick={() => task.run(() => goToTable(() => api.tryPuzzle(scenario.key, soloRequest())))}
      >
        {t("puzzle-again")}
      </button>
    {/if}
  {/snippet}
</Dialog>
