<!-- A seat's Ship and Crew, and its empty berths. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";
  import { moveAt } from "../session/gestures";
  import { make } from "../session/moves";
  import Piece from "../session/Piece.svelte";
  import { getSession } from "../session/session.svelte";

  let { seat }: { seat: number } = $props();
  const session = getSession();
  const library = getLibrary();
  const cards = $derived(session.view.seats[seat]);
  const { draft, held } = $derived(session);
  const going = $derived(
    draft?.kind === "attempt"
      ? draft.party
      : draft?.kind === "aid"
        ? draft.crew
        : (session.view.attempt?.party ?? []),
  );
  const boarding = $derived(
    seat === session.seat && held && library.face(held.card).type === "crew"
      ? moveAt(session, library, "ship")
      : null,
  );
</script>

<div class="ship" data-place="crew:{seat}">
  <Piece
    card={cards.ship}
    place={{ zone: "ship_tech", seat }}
    tech={cards.ship_tech}
    exhausted={cards.exhausted_cards.includes(cards.ship)}
  />
  {#each cards.crew as { serial: crew, card, keywords, tech, exhausted } (crew)}
    <Piece
      {card}
      {keywords}
      {tech}
      {exhausted}
      place={{ zone: "crew", seat, crew }}
      tag={going.includes(crew) ? t("seat-in-party") : undefined}
    />
  {/each}
  {#each { length: cards.free_berths }, index (index)}
    {#if boarding && !index}
      <button
        class="berth open"
        aria-label={t("seat-berth.spoken", { move: boarding.label })}
        onclick={() => make(session, boarding)}
      >
        {t("seat-berth")}
      </button>
    {:else}
      <span class="berth"></span>
    {/if}
  {/each}
</div>

<style>
  .ship {
    display: flex;
    flex-wrap: var(--wrap, nowrap);
    align-items: start;
    gap: 0.25rem;
  }
  .berth {
    flex: none;
    width: var(--width);
    border: 1px dashed #55648c;
    border-radius: 6px;
    aspect-ratio: 63 / 88;
  }
  .open {
    border: 2px dashed var(--glow);
    box-shadow: 0 0 14px #7ff0d099;
    color: var(--glow);
    font-size: 0.9rem;
    font-weight: 700;
    text-align: center;
  }
</style>
