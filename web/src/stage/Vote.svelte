<script lang="ts">
  import type { VoteView } from "../wire/types";
  import { motionText } from "../words/deals";
  import { say, who } from "../words/sentence";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";

  let { vote }: { vote: VoteView } = $props();
  const session = getSession();
  const { view } = $derived(session);
  const { motion } = $derived(vote);

  const crewCard = $derived.by(() => {
    const bearer =
      motion.type === "MoveCard" && motion.target.zone === "tech" ? motion.target.crew : 0;
    const serial = motion.type === "TurnCard" ? motion.crew : bearer;
    return view.seats.flatMap((each) => each.crew).find((each) => each.serial === serial)?.card;
  });
</script>

<div class="vote panel stack" role="group" aria-label="Vote">
  <p>
    <b>
      <Words sentence={say`${who(vote.by)} asked to ${motionText(motion, vote.by, crewCard)}.`} />
    </b>
  </p>
  {#if vote.undoes_chance}
    <p class="bad">
      This undoes a draw or a roll. The decks would be shuffled, and the dice rolled afresh.
    </p>
  {/if}
  <p class="quiet">
    {Object.keys(vote.ballots).length} of {vote.voters.length} have voted. The host breaks a deadlock.
  </p>
</div>

<style>
  .vote {
    gap: 0.3rem;
    padding: 0.7rem;
    border-color: var(--glow);
  }
</style>
