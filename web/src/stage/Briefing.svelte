<!-- What a table was laid for, and the way back from it. -->
<script lang="ts">
  import { getSession } from "../session/session.svelte";
  import type { Scenario } from "../wire/types";

  let { scenario }: { scenario: Scenario } = $props();
  const session = getSession();
  const { title, brief, back, last_round } = $derived(scenario);
  let open = $state(session.view.round === 1 && session.scene.stage === "playing");

  $effect(() => {
    if (session.held || session.busy) open = false;
  });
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
    <a href={back}>Back</a>
  </div>
  {#if open && brief.length}
    <div class="brief">
      {#each brief as line, index (index)}<p>{line}</p>{/each}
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
  .brief {
    display: grid;
    gap: 0.3rem;
    padding: 0.2rem 0.7rem 0.5rem;
  }
</style>
