<!-- The current question and its answers. They are in view whatever else is on the table. -->
<script lang="ts">
  import { tick } from "svelte";
  import NextGame from "../company/NextGame.svelte";
  import { t } from "../language/messages.svelte";
  import { card, say, who } from "../language/sentence";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import { requestText } from "../words/votes";
  import { isTimed } from "../words/options";
  import { several, statusOf, watching } from "../words/questions";
  import { mustVote } from "./voting";
  import Answers from "./Answers.svelte";
  import Countdown from "../session/Countdown.svelte";
  import Curtain from "./Curtain.svelte";

  const session = getSession();
  const { scene, view, seat, behind } = $derived(session);
  const yours = $derived(
    !behind && (!!session.prompt || (seat !== null && scene.awaited.includes(seat))),
  );
  const owesAid = $derived(
    session.topic === "answer_call" &&
      view.promises.some(
        ({ by, to, kind, status }) =>
          by === seat && to === view.attempter && kind === "aid" && status === "open",
      ),
  );
  const wouldTrade = $derived(
    (!session.warning && !session.draft && session.prompt && session.guide?.would_trade) || [],
  );
  const sentence = $derived.by(() => {
    if (session.warning) return session.warning.text;
    // A vote that lets play go on takes the dock only from those who must answer.
    if (scene.vote && (scene.vote.halts_play || mustVote(scene))) return requestText(scene.vote);
    if (behind) return watching(scene, view);
    const { draft } = session;
    if (draft?.kind === "trade") return say("question-your-offer", { who: who(draft.to) });
    if (draft?.kind === "attempt" && session.attempts)
      return say("question-party", { mission: card(draft.mission) });
    return statusOf(scene, view);
  });
  // Only once this game waits on other people, and so is in no hurry.
  const betweenMoves = $derived(
    !isTimed(scene.settings) &&
      scene.mine.length === 1 &&
      !yours &&
      (scene.waiting_for.length > 0 || scene.stage === "over"),
  );
  let question: HTMLElement;

  // When the control that had the focus goes, the keyboard starts again from the question.
  $effect(() => {
    void [session.draft, session.held, session.warning];
    if (scene && !session.sheets.length)
      void tick().then(
        () => document.activeElement === document.body && question?.focus({ preventScroll: true }),
      );
  });
</script>

<div
  class={["dock", { yours, warning: session.warning }]}
  tabindex="-1"
  bind:this={question}
  data-version={scene.version}
  data-topic={session.topic}
  data-busy={session.busy}
>
  <div class="line">
    {#if scene.private?.deadline && !behind}
      <Countdown deadline={scene.private.deadline} label={t("dock-your-time")} />
    {/if}
    <p role="status">
      <Words {sentence} />
      {#if owesAid}<span class="bad">{t("question-owes-aid")}</span>{/if}
      {#if wouldTrade.length}<span class="good">
          <Words plain sentence={say("question-would-trade", several(wouldTrade))} />
        </span>{/if}
    </p>
  </div>
  <div class="answers" role="group" aria-label={t("dock-answers")}>
    {#if !scene.mine.length && !session.sharedScreen && !scene.request && !scene.lesson}
      <button class="button" onclick={() => session.open({ kind: "join" })}>
        {t("dock-ask-for-seat")}
      </button>
    {:else if betweenMoves}
      <NextGame />
    {/if}
    {#if scene.stage === "over"}
      <button
        class="button main"
        onclick={() =>
          session.open({ kind: scene.scenario?.kind === "puzzle" ? "finale" : "closing" })}
      >
        {t("dock-results")}
      </button>
    {:else if scene.fault !== "halted" && scene.fault !== "abandoned"}
      <Answers />
    {/if}
  </div>
  {#if scene.mine.length > 1}<Curtain />{/if}
</div>

<style>
  .dock {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: center;
    gap: 0.2rem 0.8rem;
    min-height: var(--dock-height);
    padding: 0.25rem 0.5rem 0.25rem 0.6rem;
    border-top: 1px solid var(--rule);
    border-left: 4px solid transparent;
    outline: none;
    background: var(--deck);
    color: var(--mist);
  }
  .yours {
    border-left-color: var(--glow);
    background: #17383f;
    color: var(--parchment);
  }
  .warning {
    border-left-color: var(--bad);
    background: #45231f;
  }
  .line {
    display: flex;
    flex: 1 1 16rem;
    align-items: center;
    gap: 0.5rem;
    min-width: 0;
  }
  p {
    font: 700 var(--question-size) / 1.1 var(--serif);
  }
  .answers {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 0.25rem 0.35rem;
    font-size: var(--answer-size);
  }
  .answers :global(.button) {
    flex-grow: var(--answers-grow);
    padding-inline: 0.65em;
  }
  .answers :global(.button.plain) {
    flex-grow: 0;
    padding-inline: 0.3em;
  }
  .dock > :global(.curtain) {
    flex-basis: 100%;
  }
</style>
