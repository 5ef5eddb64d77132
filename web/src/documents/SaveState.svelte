<script lang="ts">
  /** `as` is the name that it is saved under, if that is not the one on screen. */
  type Props = { kept: { unsaved: boolean; trouble: string; backedUp: boolean }; as?: string };
  let { kept, as }: Props = $props();
</script>

{#if kept.trouble}
  <span class="bad" role="alert">
    {kept.backedUp ? "Not saved yet, but kept in this browser." : "Not saved. Keep this page open."}
    {kept.trouble}
  </span>
{:else if kept.unsaved}
  <span class="quiet">Saving…</span>
{:else if as}
  <span class="quiet">Saved as “<bdi>{as}</bdi>”</span>
{:else}
  <span class="quiet">Saved</span>
{/if}
