<!-- The other seats, clockwise from this one. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import Countdown from "../session/Countdown.svelte";
  import { getSession } from "../session/session.svelte";
  import Bubble from "./Bubble.svelte";
  import Keywords from "./Keywords.svelte";
  import Nameplate from "./Nameplate.svelte";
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

<section class="rivals" aria-label={session.seat === null ? t("seat-players") : t("seat-rivals")}>
  {#each seats as seat (seat)}
    {const { crew, free_berths } = $derived(session.view.seats[seat])}
    <div class={["rival", { active: seat === session.view.attempter }]} data-target="seat:{seat}">
      <div class="inner">
        <div class="summary"><Nameplate {seat} /><Keywords {seat} /></div>
        <div class="cards" style:--across={Math.max(crew.length + free_berths, 4) + 1}>
          <ShipAndCrew {seat} />
        </div>
      </div>
      {#each session.scene.deadlines.filter((each) => each.seat === seat) as { at } (at)}
        <div class="clock">
          <Countdown deadline={at} label={t("seat-time", { name: session.name(seat) })} />
        </div>
      {/each}
      <Bubble {seat} />
    </div>
  {/each}
</section>

<style>
  .rivals {
    display: flex;
    justify-content: center;
    gap: 0.25rem;
    padding: 0.25rem;
  }
  .rival {
    position: relative;
    flex: 1;
    min-width: 0;
    max-width: 40rem;
    padding: 0 0.3rem 0.2rem;
    border: 1px solid var(--rule);
    border-radius: 8px;
    background: var(--deck);
  }
  .inner {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    container: rival / inline-size;
  }
  .clock {
    position: absolute;
    right: 0.2rem;
    bottom: 0.2rem;
    border-radius: 1rem;
    background: var(--deck);
    color: var(--glow);
    font-size: 0.8rem;
  }
  .active {
    border-color: var(--brass);
    box-shadow: 0 0 10px #e2b85f88;
  }
  .summary > :global(.keywords) {
    min-height: var(--keyword-rows, 1.6rem);
  }
  .cards {
    --width: min(var(--rival-card), 100cqw / var(--across) - 0.25rem);
    display: var(--rival-cards, none);
    min-height: calc(var(--width) * 1.4 + 0.7rem);
  }
</style>
