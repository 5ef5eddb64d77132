<script lang="ts">
  import { iconOutline, type IconName } from "./outlines";

  let { name = "ship", outline }: { name?: IconName; outline?: string } = $props();
</script>

<svg viewBox="0 0 512 512" aria-hidden="true"><path d={outline ?? iconOutline(name)} /></svg>

<style>
  svg {
    flex: none;
    width: 1.1em;
    height: 1.1em;
    vertical-align: -0.17em;
    fill: currentColor;
  }
</style>
