<!-- Shows its children once these sets have been fetched, or says why they can't be. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { reasonOf } from "../wire/api";
  import { Library } from "./library";
  import WithLibrary from "./WithLibrary.svelte";

  let { sets, children }: { sets: string[]; children: Snippet } = $props();
</script>

{#await Library.load(sets.join("+")) then library}
  {#key library}<WithLibrary {library}>{@render children()}</WithLibrary>{/key}
{:catch error}
  <p class="bad" role="alert">{reasonOf(error)}</p>
{/await}
