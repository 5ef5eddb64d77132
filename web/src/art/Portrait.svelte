<script lang="ts">
  import { PORTRAITS } from "./portraits";

  let { captain }: { captain: keyof typeof PORTRAITS } = $props();
  const { sky, shapes } = $derived(PORTRAITS[captain]);
</script>

<svg class="portrait" viewBox="0 0 100 100" aria-hidden="true" style:background-color={sky}>
  {#each shapes as [d, fill = "none"], index (index)}<path {d} {fill} />{/each}
</svg>

<style>
  svg {
    flex: none;
    width: var(--portrait, 2.5rem);
    height: var(--portrait, 2.5rem);
    border: max(1px, var(--portrait, 2.5rem) / 28) solid var(--brass);
    border-radius: 50%;
    background-image: repeating-conic-gradient(#ffffff26 0 9deg, transparent 9deg 18deg);
    stroke: #24160b;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.5;
  }
</style>
