<!-- Choosing the cards for a Pirate offer or bid, or to meet an offer. -->
<script lang="ts">
  import { MOST_CARDS, type CardsDraft } from "../session/drafts";
  import { getSession } from "../session/session.svelte";
  import Stepper from "../ui/Stepper.svelte";
  import { count } from "../words/format";
  import Goods from "./Goods.svelte";
  import Tray from "./Tray.svelte";

  let { draft = $bindable() }: { draft: CardsDraft } = $props();
  const session = getSession();
  const terms = $derived(
    draft.kind === "accept"
      ? session.scene.offers.find((offer) => offer.id === draft.offer)?.terms
      : session.prompt?.question.terms,
  );
</script>

<Tray
  cards={draft.cards}
  empty="Move {terms ? count(draft.wants, 'card') : 'cards'} here from your hand."
>
  {#snippet theirs()}
    <Goods things={terms?.gives ?? Array(draft.wants).fill("any")} promises={terms?.promises} />
  {/snippet}
  {#if draft.kind === "pirate"}
    <div>
      <Stepper label="Cards you want" bind:value={draft.wants} least={1} most={MOST_CARDS} />
    </div>
  {/if}
  {#if draft.kind !== "accept"}<p class="quiet">
      Only the type of each card is told, until the trade is done.
    </p>{/if}
</Tray>
