<script lang="ts">
  import type { Terms } from "../wire/types";
  import { PROMISES } from "../words/deals";

  let { verb, kinds = $bindable() }: { verb: string; kinds: Terms["promises"] } = $props();
</script>

<div class="row">
  {#each Object.entries(PROMISES) as [kind, what] (kind)}
    <label class="check">
      <input type="checkbox" value={kind} bind:group={kinds} />{verb}
      {what}
    </label>
  {/each}
</div>

<style>
  .row {
    gap: 0 1.2rem;
  }
</style>
