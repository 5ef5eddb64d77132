<!-- Who sits here, their points against their Total, and how many cards they hold. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { count } from "../words/cards";
  import { seatColour } from "../session/places";
  import { getSession } from "../session/session.svelte";

  let { seat }: { seat: number } = $props();
  const session = getSession();
  const chair = $derived(session.scene.chairs[seat]);
  const cards = $derived(session.view.seats[seat]);
  const note = $derived(
    chair.away
      ? "bot stands in"
      : cards.skips
        ? "loses a turn"
        : chair.bot || chair.connected
          ? ""
          : "offline",
  );
  const label = $derived(
    `${chair.name}${chair.bot ? ", a bot" : ""}: ${cards.victory_points} of ${cards.victory_total} points, ` +
      `${count(cards.manifest_cards, "Manifest card")}, ${count(cards.catalyst_cards, "Interrupt")}. ${note}`,
  );
</script>

<button
  class="plate"
  data-place="seat:{seat}"
  style:--seat={seatColour(seat)}
  onclick={() => session.open({ kind: "seat", seat })}
>
  <span class="unseen">{label}</span><span class="name" aria-hidden="true">
    {#if chair.bot}<Icon name="bot" />{/if}<bdi>{chair.name}</bdi>
  </span>
  <span class="points" aria-hidden="true"><b>{cards.victory_points}</b>/{cards.victory_total}</span>
  <span class="held" aria-hidden="true">
    <span><Icon name="cards" />{cards.manifest_cards}</span>
    <span class={{ armed: cards.catalyst_cards }}>
      <Icon name="interrupt" />{cards.catalyst_cards}
    </span>
  </span>
  {#if note}<span class="note" aria-hidden="true">{note}</span>{/if}
  <span class="gauge">
    <span style:width="{Math.min(cards.victory_points / cards.victory_total, 1) * 100}%"></span>
  </span>
</button>

<style>
  .plate {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: baseline;
    gap: 0.1rem 0.5rem;
    width: 100%;
    min-height: 44px;
    line-height: 1.05;
  }
  .name {
    flex: 1 1 3rem;
    overflow: hidden;
    color: var(--seat);
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name :global(svg) {
    margin-right: 0.2em;
    font-size: 0.75em;
  }
  .points,
  .held,
  .note {
    color: var(--mist);
    font-size: 0.85rem;
    white-space: nowrap;
  }
  b {
    color: var(--parchment);
    font-size: 1.2rem;
  }
  .armed,
  .note {
    color: var(--bad);
  }
  .gauge {
    flex: 1 0 100%;
    height: 5px;
    border-radius: 3px;
    background: #000a;
    box-shadow: 0 0 0 1px var(--rule);
  }
  .gauge span {
    display: block;
    height: 100%;
    border-radius: 3px;
    background: var(--seat);
    transition: width 0.6s;
  }
  @container (width < 7rem) {
    .plate {
      justify-content: space-between;
      gap: 0.1rem 0;
    }
    .name {
      flex-basis: 100%;
      font-size: 0.9rem;
    }
    .name :global(svg),
    .held > :first-child {
      display: none;
    }
    b {
      font-size: 1rem;
    }
    .points,
    .held,
    .note {
      overflow: hidden;
      font-size: 0.75rem;
    }
  }
</style>
