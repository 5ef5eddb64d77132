<!-- What can be done with the card that has been picked up. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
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

<button class="button plain" onclick={() => session.putDown()}>Put down</button>
<button class="button" onclick={() => session.open({ kind: "card", card, place })}>
  {moves.length > 2 ? "Read, or choose…" : "Read"}
</button>
{#if place?.zone === "hand" && !isInterrupt && session.scene.market_open}
  <button
    class="button"
    onclick={() => openTray(session, { cards: [card], gives: [library.naming(card)] })}
  >
    Trade it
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
    {waiting ? "Keep it after all" : "Play at the next chance"}
  </button>
{/if}
