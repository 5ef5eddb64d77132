<!-- A seat's Ship and Crew, and its empty berths. -->
<script lang="ts">
  import Piece from "../session/Piece.svelte";
  import { getSession } from "../session/session.svelte";

  let { seat }: { seat: number } = $props();
  const session = getSession();
  const cards = $derived(session.view.seats[seat]);
</script>

<div class="vessel" data-place="crew:{seat}">
  <Piece
    card={cards.ship}
    place={{ zone: "ship_tech", seat }}
    tech={cards.ship_tech}
    techPlace={{ zone: "ship_tech", seat }}
  />
  {#each cards.crew as { serial: crew, card, keywords, tech, exhausted } (crew)}
    <Piece
      {card}
      {keywords}
      {tech}
      {exhausted}
      place={{ zone: "crew", seat, crew }}
      techPlace={{ zone: "tech", seat, crew }}
      inParty={session.view.attempt?.party.includes(crew)}
    />
  {/each}
  {#each { length: cards.free_berths }, index (index)}
    <span class="berth"></span>
  {/each}
</div>

<style>
  .vessel {
    display: flex;
    flex-wrap: var(--wrap, nowrap);
    align-items: flex-start;
    gap: var(--gap, 0.4rem);
  }
  .berth {
    flex: none;
    width: var(--width);
    aspect-ratio: 63 / 88;
    border: 1px dashed #55648a;
    border-radius: 6px;
    background: #0b122255;
  }
</style>
