<!-- The scenario's title and goal. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";
  import { reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import type { Scenario, SolutionStep } from "../wire/types";
  import { briefOf } from "../words/briefs";
  import { stepText } from "../words/puzzles";
  import { titleOf } from "../words/titles";

  let { scenario }: { scenario: Scenario } = $props();
  const session = getSession();
  const library = getLibrary();
  const { key, back, last_round } = $derived(scenario);
  // A card's name is stored as its set spells it, which may not be in the reader's language.
  const occasion = $derived(
    scenario.occasion?.type === "TryingACard"
      ? { ...scenario.occasion, name: library.name(key) }
      : scenario.occasion,
  );
  const title = $derived(titleOf({ ...scenario, occasion }));
  const brief = $derived(briefOf({ ...scenario, occasion }));
  let open = $state(session.view.round === 1 && session.scene.stage === "playing");

  let solution: SolutionStep[] = $state.raw([]);
  let told = $state(0);
  const steps = $derived(solution.slice(0, told).map((step) => stepText(step, library)));
  const lines = $derived(told ? [steps.join(" ")] : brief);

  $effect(() => {
    if (!told && (session.held || session.busy)) open = false;
  });

  async function showAStep() {
    if (!solution.length) solution = await api.puzzleSolution(key);
    [told, open] = [told + 1, true];
  }
</script>

<section class="briefing" aria-label={title}>
  <div>
    <button aria-expanded={open} onclick={() => (open = !open)}>
      <b><bdi>{title}</bdi></b>
      {#if last_round}· {t(last_round === 1 ? "briefing-this-turn" : "briefing-by-round", {
          round: last_round,
        })}{/if}
      {#if brief.length}<span aria-hidden="true">{open ? "▴" : "▾"}</span>{/if}
    </button>
    {#if scenario.kind === "puzzle" && session.scene.stage !== "over" && (!told || told < solution.length)}
      <button
        class="step"
        onclick={() => showAStep().catch((error) => (session.refusal = reasonOf(error)))}
      >
        {t("puzzle-show-step")}
      </button>
    {/if}
    <a href={back}>{t("common-back")}</a>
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
    max-width: 40%;
    padding-inline: 0;
    text-decoration: underline;
  }
  .brief {
    display: grid;
    gap: 0.3rem;
    padding: 0.2rem 0.7rem 0.5rem;
  }
</style>
