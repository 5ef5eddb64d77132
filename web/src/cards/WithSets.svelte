<!-- Shows its children once these sets have been fetched, or says why they can't be. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { reasonOf } from "../wire/api";
  import { Library } from "./library";
  import WithLibrary from "./WithLibrary.svelte";

  let { sets, children }: { sets: string[]; children: Snippet } = $props();
</script>

{#await Library.load(sets.join("+")) then library}
  {#key library}<WithLibrary {library}>{@render children()}</WithLibrary>{/key}
{:catch error}
  <Trouble text={reasonOf(error)} />
{/await}
