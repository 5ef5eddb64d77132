<script lang="ts">
  import { t } from "../language/messages.svelte";

  let { face }: { face: number } = $props();

  // The places of the pips on a three-by-three grid.
  const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

{#key face}
  <svg viewBox="0 0 40 40" role="img" aria-label={t("table-die", { face })}>
    <rect x="1" y="1" width="38" height="38" rx="8" />
    {#each PIPS[face] as pip (pip)}
      <circle cx={10 + (pip % 3) * 10} cy={10 + Math.floor(pip / 3) * 10} r="3.6" />
    {/each}
  </svg>
{/key}

<style>
  svg {
    flex: none;
    width: var(--die, 2.3rem);
    filter: drop-shadow(0 3px 4px #000a);
    animation: tumble 0.6s cubic-bezier(0.2, 0.8, 0.3, 1);
  }
  rect {
    fill: var(--parchment);
    stroke: var(--brass-deep);
    stroke-width: 2;
  }
  circle {
    fill: var(--ink);
  }
  @keyframes tumble {
    from {
      transform: translate(-1.5rem, -1rem) rotate(-540deg) scale(1.5);
    }
  }
</style>
