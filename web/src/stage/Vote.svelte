<script lang="ts">
  import type { VoteView } from "../wire/types";
  import { count, list } from "../words/format";
  import { motionText, reversalText } from "../words/votes";
  import Countdown from "../session/Countdown.svelte";
  import { joined, say, who } from "../words/sentence";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";

  let { vote }: { vote: VoteView } = $props();
  const session = getSession();
  const { view } = $derived(session);
  const { motion, rewind } = $derived(vote);

  const crewCard = $derived.by(() => {
    const bearer =
      motion.type === "MoveCard" && motion.target.zone === "tech" ? motion.target.crew : 0;
    const serial = motion.type === "TurnCard" ? motion.crew : bearer;
    return view.seats.flatMap((each) => each.crew).find((each) => each.serial === serial)?.card;
  });
  const seen = $derived(
    list([
      ...(rewind?.die_seen ? ["a die has been rolled"] : []),
      ...(rewind?.card_seen ? ["a hidden card has been seen"] : []),
    ]),
  );
  const state = $derived.by(() => {
    const names = (seats: number[]) => joined(seats.map((seat) => who(seat)));
    const silent = vote.voters.filter((seat) => !(seat in vote.ballots));
    const needed = vote.needs.filter((seat) => silent.includes(seat));
    const waiting = silent.length ? say`Waiting for ${names(silent)}. ` : [];
    if (motion.type === "StandIn")
      return say`${waiting}${who(motion.seat)} can stop this by answering.`;
    return say`${waiting}${needed.length ? say`It needs a yes from ${names(needed)}.` : []}`;
  });
</script>

<div class="vote panel stack" role="group" aria-label="Vote">
  <p>
    <b>
      <Words
        sentence={say`${who(vote.by)} asked to ${motionText(motion, vote.by, { crewCard, move: rewind?.move })}.`}
      />
    </b>
  </p>
  {#if rewind}
    <ul>
      {#if rewind.turns}<li>The game would go back {count(rewind.turns, "turn")}.</li>{/if}
      {#if rewind.trades}<li>It would undo {count(rewind.trades, "trade")}.</li>{/if}
      {#each rewind.seats as each (each.seat)}<li>
          <Words sentence={reversalText(each)} />
        </li>{/each}
    </ul>
  {/if}
  {#if seen || vote.undoes_chance}
    <p class="bad">
      {seen ? `Since then ${seen}.` : ""}
      {vote.undoes_chance ? "The decks would be shuffled, and the dice rolled afresh." : ""}
    </p>
  {/if}
  <div class="row">
    {#if vote.until && !vote.halts_play}<Countdown deadline={vote.until} />{/if}
    <p class="quiet state"><Words sentence={state} /></p>
    {#if vote.by === session.seat}
      <button class="button" onclick={() => session.move({ type: "Withdraw", vote: vote.id })}>
        Withdraw
      </button>
    {/if}
  </div>
</div>

<style>
  ul {
    padding-left: 1.1em;
    line-height: 1.15;
    list-style: disc;
  }
  .state {
    flex: 1;
  }
  .vote {
    gap: 0.3rem;
    padding: 0.7rem;
    border-color: var(--glow);
  }
</style>
