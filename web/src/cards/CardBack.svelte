<script lang="ts">
  import { BACK_BORDER, BACKS } from "../art/design";
  import { iconOutline } from "../art/outlines";

  let { deck }: { deck: "manifest" | "catalyst" } = $props();
  const { colour, icon, ring } = $derived(BACKS[deck]);
</script>

<svg viewBox="0 0 63 88" aria-hidden="true">
  <rect width="63" height="88" rx="4" fill={colour} />
  <g fill="none" stroke="#e2b85f" stroke-width="0.8">
    <path d={BACK_BORDER} /><path transform="translate(31.5 44)" d={ring} />
  </g>
  <path fill="#e2b85f" transform="translate(18 30.5) scale(.053)" d={iconOutline(icon)} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 6%;
    box-shadow: var(--shadow);
  }
</style>
