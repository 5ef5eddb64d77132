<script lang="ts">
  import { toothed } from "./scatter";
</script>

<svg viewBox="-150 -12 300 24" aria-hidden="true">
  <path d={toothed(32, 11, 8, 2)} /><circle r="3.5" />
  {#each [1, -1] as side (side)}
    <path
      transform="scale({side} 1)"
      d="M16 0C30 0 30-9 40-9s8 9 0 8M16 0C30 0 30 9 40 9s8-9 0-8M50 0H136l5-4 5 4-5 4-5-4"
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: min(18rem, 80%);
    margin: 0 auto;
    fill: none;
    stroke: var(--brass);
    stroke-width: 1.3;
  }
</style>
