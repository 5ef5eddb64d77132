<script lang="ts">
  import Outline from "./Outline.svelte";
  import { iconOutline, type IconName } from "./outlines";

  let { name = "ship", outline }: { name?: IconName; outline?: string } = $props();
</script>

<Outline path={outline ?? iconOutline(name)} />
