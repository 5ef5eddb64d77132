<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { t } from "../language/messages.svelte";
  import { connection } from "../wire/connection";
  import { getSession } from "./session.svelte";

  const SHOWN_MS = 7000;
  const session = getSession();
  /** A friend's page can be away for days, so that notice can be closed until a move is tried. */
  let awayIsKnown = $state(false);
  const lost = () => connection.friend?.whyAway() ?? t("session-disconnected");
  const text = $derived(session.connected ? session.refusal : awayIsKnown ? "" : lost());

  function dismiss() {
    [session.refusal, awayIsKnown] = ["", !session.connected];
  }

  $effect(() => {
    if (session.connected || session.busy) awayIsKnown = false;
  });

  $effect(() => {
    if (!session.refusal) return;
    const timer = setTimeout(() => (session.refusal = ""), SHOWN_MS);
    return () => clearTimeout(timer);
  });

  /** Everything outside an open dialog is inert, so the notice goes inside it. */
  function raise(notice: HTMLElement) {
    const frame = requestAnimationFrame(() => {
      [...document.querySelectorAll("dialog[open]")].at(-1)?.append(notice);
      notice.showPopover?.();
    });
    return () => (cancelAnimationFrame(frame), notice.remove());
  }
</script>

<div>
  {#if text}
    {#key [text, session.sheets]}
      <div class="notice" role="alert" popover="manual" {@attach raise}>
        <p>{text}</p>
        {#if session.connected || connection.friend}
          <button class="button" aria-label={t("session-dismiss")} onclick={dismiss}>
            <Icon name="close" />
          </button>
        {/if}
      </div>
    {/key}
  {/if}
</div>

<style>
  .notice:popover-open {
    position: fixed;
    inset: max(0.3rem, env(safe-area-inset-top)) 0 auto;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: fit-content;
    max-width: calc(100% - 1rem);
    min-height: 44px;
    margin: 0 auto;
    padding: 0 0 0 0.9rem;
    border: 1px solid #f09a86;
    border-radius: 8px;
    background: #6d1b15;
    box-shadow: var(--shadow);
    color: #fff;
    font-weight: 700;
  }
  p {
    padding: 0.3rem 0.9rem 0.3rem 0;
  }
  button {
    border: 0;
    background: none;
    box-shadow: none;
    font-size: 0.7rem;
  }
</style>
