<script lang="ts">
  import { editionOf, usualSet } from "../cards/collection.svelte";
  import WithSets from "../cards/WithSets.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import Builder from "../decks/Builder.svelte";
  import SetChoice from "../setup/SetChoice.svelte";

  let sets = $state.raw(editionOf([usualSet.value]));
</script>

<main class="page stack">
  <Masthead title="Retribution decks" />
  <SetChoice {sets} onchange={(chosen) => (sets = chosen)} />
  <WithSets {sets}><Builder sets={sets.join("+")} /></WithSets>
</main>

<style>
  main {
    max-width: 88rem;
  }
</style>
