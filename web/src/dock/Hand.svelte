<script lang="ts">
  import Piece from "../session/Piece.svelte";
  import { getSession } from "../session/session.svelte";

  let { seat, cards, label }: { seat: number; cards: string[]; label: string } = $props();
  const session = getSession();

  // With more cards than fit, the first that can be played is brought into view.
  function reveal(hand: HTMLElement) {
    const lit = session.prompt && hand.querySelector<HTMLElement>(".lit");
    if (lit && lit.offsetLeft > hand.scrollLeft + hand.clientWidth - 60)
      hand.scrollLeft = lit.offsetLeft - 20;
  }
</script>

<section class="hand scrolls" aria-label={label} data-place="hand:{seat}" {@attach reveal}>
  {#each cards as card, index (index)}
    <Piece {card} place={{ zone: "hand", seat }} />
  {:else}
    <p class="quiet">No cards in hand.</p>
  {/each}
</section>

<style>
  .hand {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: safe center;
    gap: 0.35rem;
    min-height: calc(var(--hand-card) * 1.4 + 0.9rem);
    padding: 0.45rem 0.4rem;
    overflow-y: hidden;
    --width: var(--hand-card);
  }
  @media (max-width: 64rem) {
    .hand:has(> p) {
      min-height: 0;
    }
  }
  .hand > :global(.piece) {
    flex-shrink: 1;
    min-width: min(4.4rem, var(--hand-card));
    transition: translate 0.15s;
  }
  .hand:has(> :global(.lit)) > :global(.piece:not(.lit)) {
    filter: brightness(0.75);
  }
  .hand > :global(.lit) {
    translate: 0 -3px;
  }
</style>
