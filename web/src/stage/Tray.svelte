<!-- The candidates of a choice, gathered in one place wherever they lie. -->
<script lang="ts">
  import Label from "../cards/Label.svelte";
  import type { Choice } from "../wire/types";
  import { percent } from "../words/cards";
  import { pledges, price } from "../words/deals";
  import { card, joined, say, thing, who } from "../words/sentence";
  import Piece from "../session/Piece.svelte";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";

  const session = getSession();
  const question = $derived(session.prompt?.question);
  const picks = $derived(
    session.choices.filter(({ action }) => ["pick", "pay", "accept"].includes(action.kind)),
  );

  function caption({ action, odds, coal }: Choice): string {
    if (typeof odds === "number") return percent(odds);
    return [coal && `${coal} Coal`, action.place?.zone === "hand" && "in hand"]
      .filter(Boolean)
      .join(", ");
  }

  function answerOf({ action: { seat = -1 }, odds, lacks_coal }: Choice) {
    const aid = question?.aids?.find((each) => each.seat === seat);
    const bid = question?.bids?.find((each) => each.by === seat);
    if (bid) return say`Take ${joined(bid.gives.map(thing))} from ${who(seat)}`;
    if (!aid) return [who(seat)];
    const crew = session.view.seats[seat].crew.filter((each) => aid.crew.includes(each.serial));
    const notes = [
      typeof odds === "number" && `the roll: ${percent(odds)}`,
      lacks_coal && `still ${lacks_coal} Coal short`,
    ].filter(Boolean);
    return say`${who(seat)} sends ${joined(crew.map((each) => card(each.card)))}${pledges(aid)}, for ${price(aid)}${notes.length ? ` (${notes.join("; ")})` : ""}`;
  }
</script>

{#if picks.length}
  <div class="tray panel row" role="group" aria-label="Choose one">
    {#each picks as choice, index (index)}
      {const { action } = $derived(choice)}
      {#if action.card}
        <div class="pick">
          <Piece card={action.card} place={action.place ?? undefined} />{caption(choice)}
        </div>
      {:else}
        <button class="button" onclick={() => session.act(action)}>
          {#if action.value}<Label label={action.value} named />{:else}<span>
              <Words plain sentence={answerOf(choice)} />
            </span>{/if}
        </button>
      {/if}
    {/each}
  </div>
{/if}

<style>
  .tray {
    --width: 4.4rem;
    align-items: flex-start;
    justify-content: center;
    padding: 0.6rem;
    border-color: var(--glow);
  }
  .pick {
    width: var(--width);
    font-size: 0.85rem;
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
  }
  .pick > :global(button) {
    margin-bottom: 0.2rem;
  }
</style>
