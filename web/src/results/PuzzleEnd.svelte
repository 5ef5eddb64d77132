<script lang="ts">
  import { soloRequest } from "../setup/solo";
  import { getSession } from "../session/session.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { goToTable } from "../wire/api";
  import * as api from "../wire/routes";
  import type { Scenario } from "../wire/types";
  import { count } from "../words/format";

  let { scenario, onclose }: { scenario: Scenario; onclose: () => void } = $props();
  const { winner, seats } = getSession().view;
  const task = new Task();
</script>

<Dialog title={winner === 0 ? "Solved!" : "Not this time"} {onclose}>
  <p>
    {#if winner === 0}You found the win.
    {:else}The turn ended with you {count(seats[0].short, "point")} short.{/if}
  </p>
  <Trouble text={task.trouble} />
  {#snippet footer()}
    <a class={["button", { main: winner === 0 }]} href={scenario.back}>To the puzzles</a>
    {#if winner !== 0}
      <button
        class="button main"
        onclick={() => task.run(() => goToTable(() => api.tryPuzzle(scenario.key, soloRequest())))}
      >
        Try it again
      </button>
    {/if}
  {/snippet}
</Dialog>
