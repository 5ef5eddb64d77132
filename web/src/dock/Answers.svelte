<!-- The buttons for whatever this seat is doing: the most particular thing wins. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";
  import { secondsUntil } from "../session/time";
  import CardAnswers from "./CardAnswers.svelte";
  import DraftAnswers from "./DraftAnswers.svelte";
  import QuestionAnswers from "./QuestionAnswers.svelte";
  import { isAtStake, mustVote } from "./voting";
  import WhileWaiting from "./WhileWaiting.svelte";

  const session = getSession();
  const { scene, seat, warning, draft, held } = $derived(session);
  const { vote } = $derived(scene);
  const RUNNING_OUT_SECONDS = 20;
  const { more_time, deadline } = $derived(scene.private ?? { more_time: false, deadline: null });
  const cast = (aye: boolean) => vote && session.move({ type: "Ballot", vote: vote.id, aye });
</script>

{#if more_time && !vote && deadline && secondsUntil(session, deadline) <= RUNNING_OUT_SECONDS}
  <button class="button alarm" onclick={() => session.send({ type: "MoreTime" })}>
    {t("dock-still-here")}
  </button>
{/if}
{#if seat === null}
  <!-- A spectator is asked nothing. -->
{:else if scene.chairs[seat].away}
  <button class="button main" onclick={() => session.send({ type: "SetAway", away: false })}>
    {t("dock-take-seat-back")}
  </button>
{:else if isAtStake(scene)}
  <button class="button main" onclick={() => cast(false)}>{t("dock-still-here")}</button>
{:else if mustVote(scene)}
  <button class="button" onclick={() => cast(false)}>{t("dock-refuse")}</button>
  <button class="button main" onclick={() => cast(true)}>{t("dock-agree")}</button>
{:else if vote?.halts_play}
  <!-- Play has stopped for the vote. -->
{:else if warning}
  <button class="button" onclick={() => session.move(warning.intent)}>{warning.label}</button>
  <button class="button main" onclick={() => session.putDown()}>{t("dock-go-back")}</button>
{:else if draft && !session.behind}
  <DraftAnswers {draft} />
{:else if held}
  <CardAnswers {held} />
{:else}
  <WhileWaiting />
  {#key scene.version}<QuestionAnswers />{/key}
{/if}
