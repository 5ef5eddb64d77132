<!-- A card enlarged, with all that can be done with it now, or why nothing can. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import Reading from "../cards/Reading.svelte";
  import { list } from "../language/format";
  import { t } from "../language/messages.svelte";
  import Piece from "../session/Piece.svelte";
  import { make, movesOf, surelyLost } from "../session/moves";
  import { getSession } from "../session/session.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import type { Place } from "../wire/types";
  import { modifier } from "../words/cards";
  import Needs from "../cards/Needs.svelte";

  let { card, place, onclose }: { card: string; place?: Place; onclose: () => void } = $props();
  const session = getSession();
  const library = getLibrary();
  const nameOf = (id: string) => library.name(id);

  const type = $derived(library.face(card).type);
  const owner = $derived(session.view.seats[place?.seat ?? -1]);
  const member = $derived(
    place?.zone === "crew" ? owner?.crew.find((each) => each.serial === place.crew) : undefined,
  );
  const bearer = $derived(type === "ship" ? owner : member);
  const tech = $derived(member?.tech ?? (type === "ship" ? owner?.ship_tech : null) ?? []);
  const moves = $derived(movesOf(session, library, { card, place }));
  const lost = $derived(surelyLost(moves));
  const inHand = $derived(
    place?.zone === "hand" && place.seat === session.seat && session.scene.stage === "playing",
  );
  const correctable = $derived(
    session.scene.private &&
      session.scene.stage === "playing" &&
      type !== "ship" &&
      place?.zone !== "deck",
  );
</script>

<Dialog title={nameOf(card)} {onclose}>
  <Reading id={card} keywords={member?.keywords}>
    {#if lost.length}<p class="bad">
        <b>{t("table-card-discards", { cards: list(lost.map(nameOf)) })}</b>
      </p>{/if}
    {#if inHand && !moves.length && session.prompt?.reasons?.[card]}<p class="bad">
        {session.worded(session.prompt.reasons[card])}
      </p>{/if}
    {#if owner && type.endsWith("tech") && owner.exhausted_cards.includes(card)}<p>
        {t("table-card-exhausted")}
      </p>{/if}
    {#if type === "ship" && owner?.ship_keywords.length}<p>
        {t("table-card-brings", {
          keywords: list(owner.ship_keywords.map((each) => library.label(each))),
        })}
      </p>{/if}
    {#if type === "ship" && owner?.affected_by.length}<p>
        {t("table-card-affected", { cards: list(owner.affected_by.map(nameOf)) })}
      </p>{/if}
    {#if type === "mission"}<Needs mission={card} supplies={session.guide?.supplies[card]} />{/if}
    {#if bearer}
      <p>
        {member?.exhausted ? t("table-card-exhausted") : ""}
        {t("table-card-slots", { rating: bearer.tech_rating, free: bearer.free_slots })}
        {#if modifier(bearer)}{t("table-card-combat", { bonus: modifier(bearer) })}{/if}
      </p>
      <div class="row tech">
        {#each tech as id, index (index)}
          <Piece card={id} place={{ ...place, zone: member ? "tech" : "ship_tech" }} />
        {/each}
      </div>
    {/if}
  </Reading>
  {#if correctable && place && !session.scene.lesson}
    <button class="doubt quiet" onclick={() => session.open({ kind: "correct", card, place })}>
      {t("table-card-correct")}
    </button>
  {/if}
  {#snippet footer()}
    {#each moves as move, index (index)}
      <button class="button main" onclick={() => make(session, move, lost)}>{move.label}</button>
    {/each}
  {/snippet}
</Dialog>

<style>
  .tech {
    --width: 5rem;
  }
  .doubt {
    justify-self: end;
    min-height: 44px;
    margin-block: -0.6rem;
    font-size: 0.9rem;
    text-decoration: underline;
  }
</style>
