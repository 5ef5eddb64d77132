<!-- Putting an offer together: what is given and told of it, what is wanted, and promises. -->
<script lang="ts">
  import { untrack } from "svelte";
  import CardPicker from "../cards/CardPicker.svelte";
  import { getLibrary } from "../cards/library";
  import { getSession } from "../session/session.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import type { OfferView, Propose, Terms } from "../wire/types";
  import { count } from "../words/cards";
  import Confirm from "../session/Confirm.svelte";
  import Promises from "../session/Promises.svelte";

  type Props = { counter?: OfferView; partner?: number; wish?: string; onclose: () => void };
  let { counter, partner, wish, onclose }: Props = $props();
  const session = getSession();
  const library = getLibrary();
  const { descriptions, wants: askable } = library.catalogue;
  const { attempter, seats } = session.view;
  const start = untrack(() => ({ terms: counter?.terms, partner, wish }));

  const hand = session.view.hand.filter((card) => library.face(card).type !== "interrupt");
  const rivals = seats.map((_, seat) => seat).filter((seat) => seat !== session.seat);
  const partners = session.seat === attempter ? rivals : [attempter];
  const lacking = session.scene.private?.prospects.flatMap((each) => each.lacks) ?? [];
  function groupOf(want: string): string {
    const meaning = library.meaning(want);
    if (meaning.kind !== "keyword") return "Any card of a type";
    return lacking.includes(meaning.keyword) ? "Keywords you lack" : "Other keywords";
  }
  const menu = [...new Set([...(start.terms?.gives ?? []), ...askable])].sort();
  const groups = Object.fromEntries(
    ["Keywords you lack", "Any card of a type", "Other keywords"].map((name) => [
      name,
      menu.filter((want) => groupOf(want) === name),
    ]),
  );

  let to = $state(
    start.terms?.by ??
      start.partner ??
      partners.find((seat) => seats[seat].manifest_cards) ??
      partners[0],
  );
  let picked = $state(
    hand
      .flatMap((card, index) => (descriptions[card].includes(start.wish ?? "") ? [index] : []))
      .slice(0, 1),
  );
  let told = $state(hand.map((card) => library.naming(card)));
  let wanted = $state([...(start.terms?.gives ?? []), "", "", ""].slice(0, 3));
  let promises: Terms["promises"] = $state([]);
  let demands: Terms["demands"] = $state([]);

  const wants = $derived(wanted.filter(Boolean));
  const offer: Propose = $derived({
    type: "Propose",
    to,
    cards: picked.map((index) => hand[index]),
    gives: picked.map((index) => told[index]),
    wants,
    promises,
    demands,
    counters: counter?.id ?? null,
  });
  const words = (description: string) => library.words(description);
  const telling = (said: string) =>
    ({ card: "Shown face up", any: "Face down", type: "", keyword: "" })[
      library.meaning(said).kind
    ] || `Described as ${words(said)}`;
</script>

<Dialog title={counter ? "Your counter-offer" : "Your offer"} {onclose}>
  <label class="field">
    Trade with
    <select bind:value={to} disabled={!!counter}>
      {#each partners as seat (seat)}
        <option value={seat}>
          {session.name(seat)} ({count(seats[seat].manifest_cards, "card")})
        </option>
      {/each}
    </select>
  </label>
  <CardPicker legend="You give" cards={hand.map((card) => ({ card }))} most={3} bind:picked />
  {#if picked.length}
    <div class="row">
      {#each picked as index (index)}
        <label class="field">
          {library.name(hand[index])}
          <select bind:value={told[index]}>
            {#each descriptions[hand[index]].toReversed() as said (said)}<option value={said}>
                {telling(said)}
              </option>{/each}
          </select>
        </label>
      {/each}
    </div>
  {/if}
  <fieldset>
    <legend>You want</legend>
    <div class="row">
      {#each { length: Math.min(wanted.findLastIndex(Boolean) + 2, 3) }, index (index)}
        <select class="field" aria-label="Wanted card {index + 1}" bind:value={wanted[index]}>
          <option value="">{index ? "and nothing more" : "Choose…"}</option>
          {#each Object.entries(groups) as [label, options] (label)}
            <optgroup {label}>
              {#each options as want (want)}<option value={want}>{words(want)}</option>{/each}
            </optgroup>
          {/each}
        </select>
      {/each}
    </div>
  </fieldset>
  <details>
    <summary>Add promises</summary>
    <Promises verb="Promise" bind:kinds={promises} />
    <Promises verb="Ask for" bind:kinds={demands} />
  </details>
  {#snippet footer()}
    {#if !picked.length && askable.includes(wants[0]) && !counter}
      <button class="button main" onclick={() => session.move({ type: "Want", want: wants[0] })}>
        Tell the table: “I want {words(wants[0])}”
      </button>
    {:else}
      <Confirm
        label="Send the offer"
        unfinished="Choose what you give and what you want."
        move={picked.length && wants.length ? offer : null}
      />
    {/if}
  {/snippet}
</Dialog>
