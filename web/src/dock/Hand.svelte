<script lang="ts">
  import { t } from "../language/messages.svelte";
  import Piece from "../session/Piece.svelte";
  import { getSession } from "../session/session.svelte";

  let { seat, cards, label }: { seat: number; cards: string[]; label: string } = $props();
  const session = getSession();

  function tagOf(card: string, index: number): string | undefined {
    const copies = (some: string[]) => some.filter((each) => each === card).length;
    const before = copies(cards.slice(0, index));
    const { draft, latest } = session;
    if (draft && "cards" in draft && before < copies(draft.cards)) return t("dock-on-tray");
    return !before && latest.private?.guide?.waiting_card === card ? t("dock-played") : undefined;
  }
</script>

<section
  class="hand scrolls"
  aria-label={label}
  data-place="hand:{seat}"
  style:--cards={Math.max(cards.length, 2)}
>
  {#each cards as card, index (index)}
    <Piece {card} {index} place={{ zone: "hand", seat }} tag={tagOf(card, index)} />
  {:else}
    <p class="quiet">{t("dock-empty-hand")}</p>
  {/each}
</section>

<style>
  .hand {
    --width: var(--hand-card);
    display: flex;
    align-items: center;
    justify-content: safe center;
    min-height: calc(var(--width) * 1.4 + 0.7rem);
    padding: 0.4rem 0.4rem 0.3rem;
    overflow-y: hidden;
    container-type: inline-size;
  }
  /* Cards overlap until the hand fits, but never by so much that one is hard to tap. */
  .hand > :global(.piece) {
    touch-action: pan-x;
  }
  .hand > :global(.piece + .piece) {
    margin-left: clamp(
      45px - var(--width),
      (100cqw - var(--width)) / (var(--cards) - 1) - var(--width),
      0.3rem
    );
  }
  .hand > :global(.piece:is(:hover, :focus-visible)) {
    z-index: 3;
  }
</style>
