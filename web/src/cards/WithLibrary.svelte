<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { setLibrary, type Library } from "./library";

  let { library, children }: { library: Library; children: Snippet } = $props();
  setLibrary(untrack(() => library));
</script>

{@render children()}
