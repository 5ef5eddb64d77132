<script lang="ts">
  import { getSession } from "./session.svelte";

  const SHOWN_MS = 6000;
  const session = getSession();
  const text = $derived(
    session.connected ? session.refusal : "The connection is lost. Reconnecting…",
  );

  $effect(() => {
    if (!session.refusal) return;
    const timer = setTimeout(() => (session.refusal = ""), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<!-- A popover, because nothing else can lie over an open dialog. -->
{#if text}
  {#key text}<p role="alert" popover="manual" {@attach (toast) => toast.showPopover?.()}>
      {text}
    </p>{/key}
{/if}

<style>
  p {
    position: fixed;
    inset: 3.4rem 0 auto;
    width: fit-content;
    max-width: calc(100% - 1rem);
    margin: 0 auto;
    padding: 0.6rem 1rem;
    border: 1px solid #f09a86;
    border-radius: 8px;
    background: #6d1b15;
    box-shadow: var(--shadow);
    color: #fff;
    font-weight: 700;
    pointer-events: none;
  }
</style>
