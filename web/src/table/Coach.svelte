<script lang="ts">
  import { openTable, reasonOf } from "../wire/api";
  import type { LessonView } from "../wire/types";
  import { LESSONS } from "../words/coaching";
  import { getSession } from "./session.svelte";

  let { lesson }: { lesson: LessonView } = $props();
  const session = getSession();
  const words = $derived(LESSONS[lesson.name]);
  const last = $derived(lesson.number === lesson.count - 1);

  const turnTo = (number: number) => session.move({ type: "TakeLesson", lesson: number });
  const setSail = () =>
    openTable({ name: session.name(0), start: true }).catch(
      (error) => (session.refusal = reasonOf(error)),
    );
</script>

<section class="coach" aria-label="Lesson">
  <h2>{lesson.number + 1} of {lesson.count}: {words.title}</h2>
  <p aria-live="polite">
    {{ open: words.task, done: words.moral, missed: "That chance has gone by. Have another go." }[
      lesson.status
    ]}
  </p>
  <div class="row">
    {#if lesson.status === "missed"}
      <button class="button main" onclick={() => turnTo(lesson.number)}>Try again</button>
    {:else if lesson.status === "done" && !last}
      <button class="button main" onclick={() => turnTo(lesson.number + 1)}>Next lesson</button>
    {/if}
    <button class={["button", { main: last && lesson.status === "done" }]} onclick={setSail}>
      {last && lesson.status === "done" ? "Play a real game" : "Skip to a real game"}
    </button>
  </div>
</section>

<style>
  .coach {
    display: grid;
    gap: 0.3rem;
    padding: 0.55rem 0.7rem;
    border: 2px solid var(--brass-deep);
    border-radius: 8px;
    background: var(--parchment);
    color: var(--ink);
    line-height: 1.15;
  }
  h2 {
    color: #6b3410;
    font-size: 1.15rem;
  }
  .row {
    font-size: 0.95rem;
  }
</style>
