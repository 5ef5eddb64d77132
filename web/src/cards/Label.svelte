<!-- A keyword or a faction, as its icon and perhaps its name. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { getLibrary } from "./library";

  type Props = { label: string; named?: boolean; state?: "met" | "lacking" };
  let { label, named = false, state }: Props = $props();
  const library = getLibrary();
  const outline = $derived(library.labelOutline(label));
</script>

<span class={["label", state, { named }]} title={label}>
  {#if outline}<Icon {outline} />{:else if !named}<b aria-hidden="true">{label.slice(0, 2)}</b>{/if}
  <span class={{ unseen: !named }}>{label}</span>
  {#if state}<span class="unseen">({state})</span>{/if}
</span>

<style>
  .label {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 0.2em;
    line-height: 1;
    white-space: nowrap;
  }
  .met,
  .lacking {
    padding: 0.16em;
    border: 1px solid #1d5c39;
    border-radius: 0.3em;
  }
  .named:is(.met, .lacking) {
    padding: 0.2em 0.45em;
  }
  .met {
    background: #1d5c39;
    color: #fff;
  }
  .lacking {
    border: 1px dashed #7d5a2c;
    background: #fbf3dd;
    color: #5a3d17;
  }
  b {
    width: 1.3em;
    font-size: 0.85em;
    line-height: 1.3;
    text-align: center;
  }
</style>
