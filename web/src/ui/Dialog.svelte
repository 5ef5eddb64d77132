<script lang="ts">
  import type { Snippet } from "svelte";
  import { DRAWN } from "../art/drawn";
  import Outline from "../art/Outline.svelte";
  import { t } from "../language/messages.svelte";
  import { closeOnBack } from "./back-button";

  type Props = {
    title: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
    footer?: Snippet;
  };
  let { title, wide = false, onclose, children, footer }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    const forget = closeOnBack(() => onclose());
    dialog.showModal();
    dialog.querySelector<HTMLElement>("footer .main:enabled")?.focus();
    return () => {
      forget();
      dialog.close();
      if (opener instanceof HTMLElement && opener.isConnected) opener.focus();
    };
  }
</script>

<dialog
  class={["panel", { wide }]}
  aria-labelledby={id}
  {@attach open}
  oncancel={onclose}
  onclick={(event) => event.target === event.currentTarget && event.detail < 2 && onclose()}
>
  <header>
    <h2 {id}>{title}</h2>
    <button class="button" aria-label={t("common-close")} onclick={onclose}>
      <Outline path={DRAWN.close} />
    </button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body stack scrolls" tabindex="0">{@render children()}</div>
  {#if footer}<footer class="row">{@render footer()}</footer>{/if}
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    width: min(40rem, 100%);
    max-width: 100%;
    max-height: 94dvh;
    padding: 0;
    color: inherit;
    animation: rise 0.16s ease-out;
  }
  dialog.wide {
    width: min(60rem, 100%);
  }
  dialog::backdrop {
    background: #04070fa8;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.6rem 0.6rem 0.2rem 1rem;
  }
  header button {
    padding: 0;
    font-size: 0.8rem;
  }
  h2 {
    font-size: 1.4rem;
  }
  .body {
    grid-auto-rows: max-content;
    padding: 0.5rem 1rem 1rem;
    outline-offset: -4px;
  }
  footer {
    justify-content: flex-end;
    padding: 0.6rem 1rem max(0.8rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--rule);
  }
  footer:not(:has(*)) {
    display: none;
  }
  @media (max-width: 40rem) {
    dialog[open] {
      margin-bottom: 0;
      border-radius: 12px 12px 0 0;
    }
    footer > :global(.button) {
      flex: 1 1 auto;
    }
  }
  @keyframes rise {
    from {
      translate: 0 1rem;
    }
  }
</style>
