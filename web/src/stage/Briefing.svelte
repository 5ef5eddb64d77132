<!-- The scenario's title and goal. -->
<script lang="ts">
  import { getSession } from "../session/session.svelte";
  import { reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import type { Scenario, SolutionStep } from "../wire/types";
  import { stepText } from "../words/puzzles";

  let { scenario }: { scenario: Scenario } = $props();
  const session = getSession();
  const { title, brief, back, last_round } = $derived(scenario);
  let open = $state(session.view.round === 1 && session.scene.stage === "playing");

  let solution: SolutionStep[] = $state.raw([]);
  let told = $state(0);
  const lines = $derived(told ? [solution.slice(0, told).map(stepText).join(" ")] : brief);

  $effect(() => {
    if (!told && (session.held || session.busy)) open = false;
  });

  async function showAStep() {
    if (!solution.length) solution = await api.puzzleSolution(scenario.key);
    [told, open] = [told + 1, true];
  }
</script>

<section class="briefing" aria-label={title}>
  <div>
    <button aria-expanded={open} onclick={() => (open = !open)}>
      <b><bdi>{title}</bdi></b>{last_round === 1
        ? " · win this turn"
        : last_round
          ? ` · win by round ${last_round}`
          : ""}
      {#if brief.length}<span aria-hidden="true">{open ? "▴" : "▾"}</span>{/if}
    </button>
    {#if scenario.kind === "puzzle" && session.scene.stage !== "over" && (!told || told < solution.length)}
      <button
        class="step"
        onclick={() => showAStep().catch((error) => (session.refusal = reasonOf(error)))}
      >
        Show me a step
      </button>
    {/if}
    <a href={back}>Back</a>
  </div>
  {#if open && brief.length}
    <div class="brief">
      {#each lines as line, index (index)}<p>{line}</p>{/each}
    </div>
  {/if}
</section>

<style>
  .briefing {
    background: var(--parchment);
    color: var(--ink);
    font-size: 0.95rem;
    line-height: 1.15;
  }
  .briefing > :first-child {
    display: flex;
  }
  button,
  a {
    padding: 0.25rem 0.7rem;
    color: inherit;
  }
  button {
    flex: 1;
    min-width: 0;
  }
  .step {
    flex: none;
    padding-inline: 0;
    text-decoration: underline;
  }
  .brief {
    display: grid;
    gap: 0.3rem;
    padding: 0.2rem 0.7rem 0.5rem;
  }
</style>
