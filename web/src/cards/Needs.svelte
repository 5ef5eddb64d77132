<!-- What a Mission asks for and, given `lacks`, which of it a seat has. -->
<script lang="ts">
  import Label from "./Label.svelte";
  import { getLibrary } from "./library";

  let {
    mission,
    lacks,
    named = false,
  }: { mission: string; lacks?: string[]; named?: boolean } = $props();
  const library = getLibrary();
  const needs = $derived(library.catalogue.needs[mission]);
  const count = (labels: string[], label: string) => labels.filter((each) => each === label).length;

  function state(label: string, index: number) {
    if (!lacks) return undefined;
    return count(needs.slice(index), label) <= count(lacks, label) ? "lacking" : "met";
  }
</script>

<span class="needs">
  {#each needs as label, index (index)}<Label {label} {named} state={state(label, index)} />{/each}
</span>

<style>
  .needs {
    display: flex;
    flex-wrap: wrap;
    gap: 0.14em;
  }
  .needs > :global(:not(.met, .lacking)) {
    margin-right: 0.3em;
  }
</style>
