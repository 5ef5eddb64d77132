<script lang="ts">
  import { BUILT_IN } from "../cards/collection.svelte";
  import { Library } from "../cards/library";
  import WithLibrary from "../cards/WithLibrary.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import { reasonOf } from "../wire/api";
  import Builder from "./Builder.svelte";
  import SetChoice from "./SetChoice.svelte";

  let sets = $state.raw(Object.keys(BUILT_IN));
</script>

<main class="page stack">
  <Masthead title="Retribution decks" />
  <SetChoice {sets} onchange={(chosen) => (sets = chosen)} />
  {#await Library.load(sets.join("+")) then library}
    {#key library}<WithLibrary {library}><Builder sets={sets.join("+")} /></WithLibrary>{/key}
  {:catch error}
    <p class="bad" role="alert">{reasonOf(error)}</p>
  {/await}
</main>

<style>
  main {
    max-width: 88rem;
  }
</style>
