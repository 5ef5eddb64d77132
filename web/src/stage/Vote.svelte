<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { joined, say, sideBySide, who } from "../language/sentence";
  import type { VoteView } from "../wire/types";
  import { requestText, reversalText } from "../words/votes";
  import Countdown from "../session/Countdown.svelte";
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
  const seen = $derived.by(() => {
    if (rewind?.die_seen) return t(rewind.card_seen ? "vote-seen-both" : "vote-seen-die");
    return rewind?.card_seen ? t("vote-seen-card") : "";
  });
  const state = $derived.by(() => {
    const names = (seats: number[]) =>
      joined(seats.map((seat) => say("vote-voter", { who: who(seat) })));
    const silent = vote.voters.filter((seat) => !(seat in vote.ballots));
    const needed = vote.needs.filter((seat) => silent.includes(seat));
    return sideBySide(
      silent.length > 0 && say("vote-waiting", { names: names(silent) }),
      motion.type === "StandIn"
        ? say("vote-can-stop", { who: who(motion.seat) })
        : needed.length > 0 && say("vote-needs", { names: names(needed) }),
    );
  });
</script>

<div class="vote panel stack" role="group" aria-label={t("vote-title")}>
  <p>
    <b><Words sentence={requestText(vote, crewCard)} /></b>
  </p>
  {#if rewind}
    <ul>
      {#if rewind.turns}<li>{t("vote-undoes-turns", { count: rewind.turns })}</li>{/if}
      {#if rewind.trades}<li>{t("vote-undoes-trades", { count: rewind.trades })}</li>{/if}
      {#each rewind.seats as each (each.seat)}<li>
          <Words sentence={reversalText(each)} />
        </li>{/each}
    </ul>
  {/if}
  {#if seen || vote.undoes_chance}
    <p class="bad">
      {seen}
      {vote.undoes_chance ? t("vote-undoes-chance") : ""}
    </p>
  {/if}
  <div class="row">
    {#if vote.until && !vote.halts_play}<Countdown deadline={vote.until} />{/if}
    <p class="quiet state"><Words sentence={state} /></p>
    {#if vote.by === session.seat}
      <button class="button" onclick={() => session.move({ type: "Withdraw", vote: vote.id })}>
        {t("vote-withdraw")}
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
