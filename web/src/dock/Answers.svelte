<!-- The buttons for whatever this seat is doing: the most particular thing wins. -->
<script lang="ts">
  import { getSession } from "../session/session.svelte";
  import CardAnswers from "./CardAnswers.svelte";
  import DraftAnswers from "./DraftAnswers.svelte";
  import QuestionAnswers from "./QuestionAnswers.svelte";
  import WhileWaiting from "./WhileWaiting.svelte";

  const session = getSession();
  const { scene, seat, warning, draft, held } = $derived(session);
  const { vote } = $derived(scene);
  const cast = (aye: boolean) => vote && session.move({ type: "Ballot", vote: vote.id, aye });
</script>

{#if seat === null}
  <!-- A spectator is asked nothing. -->
{:else if scene.chairs[seat].away}
  <button class="button main" onclick={() => session.send({ type: "SetAway", away: false })}>
    Take my seat back
  </button>
{:else if vote?.motion.type === "StandIn" && vote.motion.seat === seat}
  <button class="button main" onclick={() => cast(false)}>I’m still here</button>
{:else if vote?.voters.includes(seat) && !(seat in vote.ballots)}
  <button class="button" onclick={() => cast(false)}>Refuse</button>
  <button class="button main" onclick={() => cast(true)}>Agree</button>
{:else if warning}
  <button class="button" onclick={() => session.move(warning.intent)}>{warning.label}</button>
  <button class="button main" onclick={() => session.putDown()}>Go back</button>
{:else if draft && !session.behind}
  <DraftAnswers {draft} />
{:else if held}
  <CardAnswers {held} />
{:else}
  <WhileWaiting />
  {#key scene.version}<QuestionAnswers />{/key}
{/if}
