<!-- Under the thumb: the current question, its answers, and the hand. -->
<script lang="ts">
  import { tick } from "svelte";
  import { statusOf } from "../words/questions";
  import Answers from "./Answers.svelte";
  import Countdown from "./Countdown.svelte";
  import Curtain from "./Curtain.svelte";
  import Hand from "./Hand.svelte";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";

  const session = getSession();
  const { scene, view, seat } = $derived(session);
  const yours = $derived(!!session.prompt || (seat !== null && scene.awaited.includes(seat)));
  const owesAid = $derived(
    session.topic === "answer_call" &&
      view.promises.some(
        ({ by, to, kind, status }) =>
          by === seat && to === view.attempter && kind === "aid" && status === "open",
      ),
  );
  let question: HTMLElement;

  // When the control that had the focus goes, the keyboard starts again from the question.
  $effect(() => {
    if (scene && !session.sheets.length)
      void tick().then(
        () => document.activeElement === document.body && question?.focus({ preventScroll: true }),
      );
  });
</script>

<div class={["dock", { yours }]}>
  <div class="question" tabindex="-1" bind:this={question}>
    <div class="line">
      {#if scene.private?.deadline}<Countdown deadline={scene.private.deadline} />{/if}
      <p role="status">
        <Words sentence={statusOf(scene, view)} />
        {#if owesAid}<span class="bad">You promised them aid.</span>{/if}
      </p>
    </div>
    <div class="answers row" role="group" aria-label="Your answers">
      {#if scene.stage === "over"}
        <button class="button main" onclick={() => session.open({ kind: "closing" })}>
          See the results
        </button>
      {:else if scene.fault !== "halted" && scene.fault !== "abandoned"}
        <Answers />
      {/if}
    </div>
  </div>
  {#if seat !== null}<Hand {seat} cards={view.hand} label="Your hand" />{/if}
  {#if scene.mine.length > 1}<Curtain />{/if}
</div>

<style>
  .dock {
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--brass-deep);
    background: #0b1222e6;
  }
  .question {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 0.8rem;
    padding: 0.3rem 0.5rem;
    border-left: 4px solid transparent;
    outline: 0;
    background: var(--deck);
  }
  .yours .question {
    border-color: var(--glow);
    background: #17383f;
  }
  .line {
    display: flex;
    flex: 1 1 19rem;
    align-items: center;
    gap: 0.5rem;
  }
  p {
    font: 700 clamp(1rem, 2.3vh, 1.25rem) / 1.15 var(--serif);
  }
  .answers {
    justify-content: flex-end;
    gap: 0.35rem;
    min-height: 44px;
    margin-left: auto;
  }
  @media (max-width: 44rem) {
    .answers {
      flex: 1 0 100%;
      flex-wrap: nowrap;
      font-size: 0.95rem;
    }
    .answers > :global(.button) {
      flex: 1 1 auto;
      padding-inline: 0.4em;
    }
  }
</style>
