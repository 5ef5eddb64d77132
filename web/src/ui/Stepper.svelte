<!-- A small number, changed a step at a time. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";

  let {
    label,
    value = $bindable(),
    least = 0,
    most,
  }: { label: string; value: number; least?: number; most: number } = $props();
</script>

<div role="group" aria-label={label}>
  <span>{label}</span>
  <button
    class="button"
    aria-label={t("common-less")}
    disabled={value <= least}
    onclick={() => value--}
  >
    −
  </button>
  <b aria-live="polite">{value}</b>
  <button
    class="button"
    aria-label={t("common-more")}
    disabled={value >= most}
    onclick={() => value++}
  >
    +
  </button>
</div>

<style>
  div {
    display: inline-flex;
    align-items: center;
    gap: 0.45rem;
  }
  button {
    padding: 0;
  }
</style>
