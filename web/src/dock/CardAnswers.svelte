<!-- What can be done with the card that has been picked up. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";
  import { make, movesOf, surelyLost } from "../session/moves";
  import { getSession, type Pointed } from "../session/session.svelte";
  import { openTray } from "../trading/offers";

  let { held }: { held: Pointed } = $props();
  const session = getSession();
  const library = getLibrary();
  const { card, place } = $derived(held);
  const moves = $derived(movesOf(session, library, held));
  const isInterrupt = $derived(library.face(card).type === "interrupt");
  const waiting = $derived(session.latest.private?.guide?.waiting_card === card);
</script>

<button class="button plain" onclick={() => session.putDown()}>{t("dock-put-down")}</button>
<button class="button" onclick={() => session.open({ kind: "card", card, place })}>
  {t(moves.length > 2 ? "dock-read-or-choose" : "dock-read")}
</button>
{#if place?.zone === "hand" && !isInterrupt && session.scene.market_open}
  <button
    class="button"
    onclick={() => openTray(session, { cards: [card], gives: [library.naming(card)] })}
  >
    {t("dock-trade-it")}
  </button>
{/if}
{#each moves.length > 2 ? [] : moves as move, index (index)}
  <button class="button main" onclick={() => make(session, move, surelyLost(moves))}>
    {move.label}
  </button>
{/each}
{#if isInterrupt && !moves.length && !session.scene.lesson}
  <button
    class="button main"
    onclick={() => session.move({ type: "PlayNext", card: waiting ? null : card })}
  >
    {t(waiting ? "dock-keep-after-all" : "dock-play-next")}
  </button>
{/if}
