<!-- The other seats, clockwise from this one. On a phone each is a summary that opens. -->
<script lang="ts">
  import Nameplate from "./Nameplate.svelte";
  import { getSession } from "../session/session.svelte";
  import ShipAndCrew from "./ShipAndCrew.svelte";

  const session = getSession();
  const seats = $derived.by(() => {
    const total = session.view.seats.length;
    const all = Array.from(
      { length: total },
      (_, step) => ((session.seat ?? -1) + 1 + step) % total,
    );
    return all.filter((seat) => seat !== session.seat);
  });
</script>

<section
  class={["rivals", { watching: session.seat === null }]}
  aria-label={session.seat === null ? "Players" : "Rivals"}
>
  {#each seats as seat (seat)}
    {const cards = $derived(session.view.seats[seat])}
    <div class={["rival panel", { active: seat === session.view.attempter }]}>
      <Nameplate {seat} />
      <div class="cards" style:--across={Math.max(cards.crew.length, 4) + 1}>
        <ShipAndCrew {seat} />
      </div>
    </div>
  {/each}
</section>

<style>
  .rivals {
    display: flex;
    justify-content: center;
    gap: 0.25rem;
  }
  .rival {
    flex: 1 1 0;
    min-width: 0;
    max-width: 36rem;
    padding: 0.1rem 0.3rem 0.25rem;
    container-type: inline-size;
    box-shadow: var(--shadow);
  }
  .active {
    border-color: var(--brass);
    background: var(--deck-high);
    box-shadow:
      0 0 0 1px var(--brass),
      0 0 14px #e2b85f66;
  }
  .cards {
    --gap: 3px;
    --width: min(var(--rival-card), 100cqw / var(--across) - 3px);
    display: none;
    min-height: calc(var(--width) * 1.4 + 10px);
  }
  .cards :global(.berth:nth-child(n + 6)) {
    display: none;
  }
  @container (width < 22rem) {
    .cards :global(.tucked) {
      height: 8px;
      margin-top: -4px;
      padding: 0;
      font-size: 0;
    }
  }
  @media (min-width: 44rem) and (min-height: 38rem) {
    .rivals {
      flex-wrap: wrap;
      gap: 0.4rem;
    }
    .rival {
      flex-basis: 14rem;
      padding-inline: 0.5rem;
    }
    .cards {
      display: block;
    }
  }
  @media (min-width: 64rem) and (min-height: 38rem) {
    .rival {
      flex-basis: 0;
    }
    .watching:has(> :nth-child(5)) .rival {
      flex-basis: 30%;
    }
  }
</style>
