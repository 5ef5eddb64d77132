<!-- An icon, given as its path. Unlike Icon, it does not bring every named one to the first page. -->
<script lang="ts">
  let { path }: { path: string } = $props();
</script>

<svg viewBox="0 0 512 512" aria-hidden="true"><path d={path} /></svg>

<style>
  svg {
    flex: none;
    width: 1.1em;
    height: 1.1em;
    vertical-align: -0.17em;
    fill: currentColor;
  }
</style>
