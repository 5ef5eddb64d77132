<script lang="ts">
  import { Library } from "../cards/library";
  import WithLibrary from "../cards/WithLibrary.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import { reasonOf } from "../wire/api";
  import Shelves from "./Shelves.svelte";
</script>

<main class="page stack">
  <Masthead title="The cards" />
  {#await Library.load("imperial") then library}
    <WithLibrary {library}><Shelves /></WithLibrary>
  {:catch error}
    <p class="bad" role="alert">{reasonOf(error)}</p>
  {/await}
</main>

<style>
  main {
    max-width: 88rem;
  }
</style>
