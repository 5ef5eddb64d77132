<!-- Making a Pirate offer, or bidding on one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import CardPicker from "../cards/CardPicker.svelte";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { count } from "../words/cards";
  import { bargain } from "../words/deals";
  import { say, who } from "../words/sentence";
  import Confirm from "../session/Confirm.svelte";

  let { card = "", onclose }: { card?: string; onclose: () => void } = $props();
  const session = getSession();
  const terms = session.prompt?.question.terms;
  const { hand } = session.view;
  let picked = $state(untrack(() => (card ? [hand.indexOf(card)] : [])));
  let wants = $state(1);
  const cards = $derived(picked.map((index) => hand[index]));
</script>

<Dialog title="Pirate Trading" {onclose}>
  <p>
    {#if terms}<Words sentence={say`${who(terms.by)} offers ${bargain(terms)}.`} />{/if}
    Only the type of each card is told. Neither side sees what it gets until the trade is done.
  </p>
  <CardPicker
    legend="You give, face down"
    cards={hand.map((card) => ({ card }))}
    most={terms?.wants.length ?? 3}
    bind:picked
  />
  {#if !terms}
    <label class="field">
      You want
      <select bind:value={wants}>
        {#each [1, 2, 3] as number (number)}<option value={number}>
            {count(number, "card")}
          </option>{/each}
      </select>
    </label>
  {/if}
  {#snippet footer()}
    {#if terms}
      <Confirm
        label="Send the bid"
        unfinished="Choose {count(terms.wants.length, 'card')}."
        move={cards.length === terms.wants.length ? { type: "Bid", cards } : null}
      />
    {:else}
      <Confirm
        label="Send the offer"
        unfinished="Choose a card."
        move={cards.length ? { type: "Pirate", cards, wants } : null}
      />
    {/if}
  {/snippet}
</Dialog>
