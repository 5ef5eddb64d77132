<script lang="ts">
  import type { KeptDocument } from "./kept.svelte";

  let { kept }: { kept: KeptDocument } = $props();
</script>

{#if kept.trouble}
  <span class="bad" role="alert">Not saved yet, but kept in this browser. {kept.trouble}</span>
{:else}
  <span class="quiet">{kept.unsaved ? "Saving…" : "Saved"}</span>
{/if}
