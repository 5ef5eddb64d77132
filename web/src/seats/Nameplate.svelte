<!-- Who sits here, how far they are from winning, and what they hold and could fight with. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import Portrait from "../art/Portrait.svelte";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import { seatColour } from "../session/places";
  import { getSession } from "../session/session.svelte";
  import Marked from "../ui/Marked.svelte";
  import { modifier } from "../words/cards";

  let { seat }: { seat: number } = $props();
  const session = getSession();
  const chair = $derived(session.scene.chairs[seat]);
  const cards = $derived(session.view.seats[seat]);
  const fighter = $derived(
    cards.crew.toSorted((a, b) => b.offense + b.defense - a.offense - a.defense).at(0),
  );
  const [ship, crew] = $derived([modifier(cards) || "+0", (fighter && modifier(fighter)) || "+0"]);
  const note = $derived(
    chair.away
      ? t("seat-note-away")
      : cards.skips
        ? t("seat-note-skips")
        : !chair.bot && !chair.connected
          ? t("seat-note-offline")
          : cards.winning.length
            ? t("seat-note-winning")
            : "",
  );
  const label = $derived(
    t("seat-summary", {
      name: chair.name,
      player: chair.bot ? "bot" : "person",
      points: cards.victory_points,
      total: cards.victory_total,
      manifest: cards.manifest_cards,
      interrupts: cards.catalyst_cards,
      ship,
      crew,
    }),
  );
</script>

{#snippet rolls(by: "ship" | "crew")}
  <i>
    <span class="long">{t(`seat-${by}-rolls`)}</span><span class="brief">
      {t(`seat-${by}-rolls.brief`)}
    </span>
  </i>
{/snippet}

<button
  class={["plate", { faced: chair.captain }]}
  data-place="seat:{seat}"
  style:--seat={seatColour(seat)}
  onclick={() => session.open({ kind: "seat", seat })}
>
  <span class="unseen">{label} {note}</span>
  {#if chair.captain}<span class="face"><Portrait captain={chair.captain} /></span>{/if}
  <span class="line" aria-hidden="true">
    <span class="name">
      {#if chair.bot && !chair.captain}<Icon name="bot" />{/if}<bdi>{chair.name}</bdi>
    </span>
    <span class="short"><Marked sentence={say("seat-to-go", { points: cards.short })} /></span>
  </span>
  <span class="gauge">
    <span style:width="{Math.min(cards.victory_points / cards.victory_total, 1) * 100}%"></span>
  </span>
  <span class="line figures" aria-hidden="true">
    {#if note}<span class="note">{note}</span>{/if}
    <span class={{ spare: note }}>
      <Icon name="ship" />{@render rolls("ship")}
      {ship}
    </span>
    <span class={{ spare: note }}>
      <Icon name="crew" />{@render rolls("crew")}
      {crew}
    </span>
    <span class="held"><Icon name="cards" />{cards.manifest_cards}</span>
    <span class={["interrupts", { armed: cards.catalyst_cards }]}>
      <Icon name="interrupt" />{cards.catalyst_cards}
    </span>
  </span>
</button>

<style>
  .plate {
    display: grid;
    align-content: center;
    gap: 2px;
    width: 100%;
    min-height: 44px;
    line-height: 1.05;
    container-type: inline-size;
  }
  .faced {
    position: relative;
  }
  .face {
    position: absolute;
    top: 50%;
    left: 0;
    display: flex;
    translate: 0 -50%;
  }
  .faced > * {
    --portrait: 2.7rem;
  }
  .faced > :is(.line, .gauge) {
    margin-left: calc(var(--portrait) + 0.3rem);
  }
  .line {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.25em;
    min-width: 0;
    white-space: nowrap;
  }
  .name {
    overflow: hidden;
    color: var(--seat);
    font-weight: 700;
    text-overflow: ellipsis;
  }
  .short :global(b) {
    font-size: 1.15em;
  }
  .short :global(small) {
    color: var(--mist);
    font-size: 0.75em;
  }
  .figures {
    overflow: hidden;
    color: var(--mist);
    font-size: 0.9rem;
  }
  i {
    margin-left: 0.15em;
    font-style: normal;
  }
  .armed {
    color: var(--bad);
    font-weight: 700;
  }
  .note {
    padding: 0 0.35em;
    border-radius: 0.3em;
    background: #8f2a22;
    color: #fff;
    font-weight: 700;
  }
  .gauge {
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--rule);
  }
  .gauge span {
    display: block;
    height: 100%;
    background: var(--seat);
    transition: width 0.6s;
  }
  .brief {
    display: none;
  }
  @container (width < 27rem) {
    .long {
      display: none;
    }
    .brief {
      display: inline;
    }
  }
  @container (width < 18rem) {
    i {
      display: none;
    }
  }
  @container (width < 13rem) {
    .faced > * {
      --portrait: 1.6rem;
    }
    .face {
      top: 0;
      translate: none;
    }
    .faced > .figures {
      margin: 0.2rem 0 0;
    }
  }
  @container (width < 9.5rem) {
    .name,
    .short {
      font-size: 0.85rem;
    }
    .name :global(svg),
    .held,
    .spare {
      display: none;
    }
    .figures {
      font-size: 0.72rem;
    }
  }
  @container (width < 7.6rem) {
    .faced :global(small) {
      display: none;
    }
  }
  @container (width < 5.6rem) {
    .face {
      display: none;
    }
    .faced > :is(.line, .gauge) {
      margin: 0;
    }
    .short :global(small),
    .figures > :not(.note, :last-child) {
      display: none;
    }
  }
</style>
