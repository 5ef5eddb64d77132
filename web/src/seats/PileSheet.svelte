<script lang="ts">
  import { getSession } from "../session/session.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { DECK_NAMES } from "../words/cards";
  import { count } from "../words/format";
  import CardRow from "./CardRow.svelte";

  let { pile, onclose }: { pile: number; onclose: () => void } = $props();
  const session = getSession();
  const { deck, owner, cards, discards } = $derived(session.view.piles[pile]);
</script>

<Dialog
  title="{owner === null ? 'The' : `${session.name(owner)}’s`} {DECK_NAMES[deck]} deck"
  {onclose}
>
  <p>{count(cards, "card")} to draw, and {discards.length} discarded.</p>
  <CardRow title="Discards, latest first" cards={discards} place={{ zone: "discard" }} />
</Dialog>
