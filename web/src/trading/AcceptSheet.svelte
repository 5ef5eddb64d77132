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

  let { id, onclose }: { id: number; onclose: () => void } = $props();
  const session = getSession();
  const { terms, usable } = untrack(
    () => session.scene.offers.filter((offer) => offer.id === id)[0],
  );
  const held = session.view.hand.filter((card) => usable.includes(card));
  let picked: number[] = $state([]);
  const cards = $derived(picked.map((index) => held[index]));
</script>

<Dialog title="Accept the offer" {onclose}>
  <p><Words sentence={say`${who(terms.by)} offers ${bargain(terms)}.`} /></p>
  <CardPicker
    legend="You give"
    cards={held.map((card) => ({ card }))}
    most={terms.wants.length}
    bind:picked
  />
  {#snippet footer()}
    <Confirm
      label="Make the trade"
      unfinished="Choose {count(terms.wants.length, 'card')}."
      move={cards.length === terms.wants.length ? { type: "Accept", offer: id, cards } : null}
    />
  {/snippet}
</Dialog>
