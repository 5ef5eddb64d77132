<!-- Cards seen to travel. The table has already changed, so nothing waits for these. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import Card from "../cards/Card.svelte";
  import CardBack from "../cards/CardBack.svelte";
  import type { Moved, Place } from "../wire/types";
  import { placeKey } from "../session/places";
  import { getSession } from "../session/session.svelte";

  const MOST_AT_ONCE = 8;
  const session = getSession();
  let flights: { moved: Moved; order: number }[] = $state.raw([]);

  $effect(() => {
    const moves = session.news.filter((entry) => entry.type === "Moved");
    if (prefersReducedMotion.current || document.hidden) return;
    untrack(
      () =>
        (flights = [...flights, ...moves.map((moved, order) => ({ moved, order }))].slice(
          -MOST_AT_ONCE,
        )),
    );
  });

  /** The middle of the nearest thing on screen to a place. */
  function centre(place: Place, { back, card, source, target }: Moved): string {
    const { zone, seat, crew } = place;
    const exact =
      zone === "hand" ? [] : [placeKey(zone === "tech" ? { zone: "crew", seat, crew } : place)];
    const anchors = [
      ...exact,
      `${zone}:${back}`,
      `${zone}:${seat ?? source.seat ?? target.seat}`,
      zone,
      `seat:${seat}`,
      "missions",
    ];
    const selectors = anchors.map((anchor) => `[data-place="${anchor}"]`);
    if (zone === "missions" && card) selectors.unshift(`[data-mission="${CSS.escape(card)}"]`);
    const boxes = selectors.map((selector) =>
      document.querySelector(selector)?.getBoundingClientRect(),
    );
    const box = boxes.find((each) => each?.width) ?? document.body.getBoundingClientRect();
    return `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
  }

  const fly = (flight: (typeof flights)[number]) => (element: HTMLElement) => {
    const { moved, order } = flight;
    const [from, to] = [centre(moved.source, moved), centre(moved.target, moved)];
    const frames = [
      { translate: from, scale: 0.6, opacity: 0 },
      { opacity: 1, scale: 1.1, offset: 0.25 },
      { translate: to, opacity: 1, scale: 0.85, offset: 0.85 },
      { translate: to, scale: 0.7, opacity: 0 },
    ];
    const animation = element.animate(frames, {
      duration: 650,
      delay: order * 110,
      easing: "ease-in-out",
    });
    animation.onfinish = () => (flights = flights.filter((each) => each !== flight));
  };
</script>

{#each flights as flight (flight)}
  <div class="flight" aria-hidden="true" {@attach fly(flight)}>
    {#if flight.moved.card}<Card id={flight.moved.card} />{:else}<CardBack
        deck={flight.moved.back}
      />{/if}
  </div>
{/each}

<style>
  .flight {
    position: fixed;
    z-index: 4;
    top: -3.5rem;
    left: -2.5rem;
    width: 5rem;
    opacity: 0;
    pointer-events: none;
  }
</style>
