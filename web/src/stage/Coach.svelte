<script lang="ts">
  import { lessonTable } from "../device/stored.svelte";
  import { goToTable, reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import type { LessonView } from "../wire/types";
  import { count } from "../words/format";
  import { LESSONS } from "../words/lessons";
  import { getSession } from "../session/session.svelte";

  let { lesson }: { lesson: LessonView } = $props();
  const session = getSession();
  const words = $derived(LESSONS[lesson.name]);
  const scored = $derived(
    session.story
      .flatMap((turn) => turn.entries)
      .findLast((entry) => entry.type === "MissionCompleted"),
  );
  const gain = $derived(
    lesson.name === "attempt" && scored
      ? `That makes ${count(scored.victory_points, "point")}. `
      : "",
  );
  const last = $derived(lesson.number === lesson.count - 1);

  $effect(() => {
    lessonTable.value = last && lesson.status === "done" ? "" : session.scene.code;
  });
  const turnTo = (number: number) => session.move({ type: "TakeLesson", lesson: number });
  const setSail = () =>
    goToTable(() =>
      api.newTable({
        name: session.name(0),
        start: true,
        settings: { ...session.scene.settings, seats: 4, ship_offers: 2 },
      }),
    ).catch((error) => (session.refusal = reasonOf(error)));
</script>

<section class="coach" aria-label="Lesson">
  <h2>{lesson.number + 1} of {lesson.count}: {words.title}</h2>
  <button class="skip" onclick={setSail}>Skip lessons</button>
  <p aria-live="polite">
    {{
      open: words.task,
      done: gain + words.moral,
      missed: "That chance has gone by. Have another go.",
    }[lesson.status]}
  </p>
  {#if lesson.status === "missed"}
    <button class="button main" onclick={() => turnTo(lesson.number)}>Try again</button>
  {:else if lesson.status === "done" && last}
    <button class="button main" onclick={setSail}>Play a real game</button>
  {:else if lesson.status === "done"}
    <button class="button main" onclick={() => turnTo(lesson.number + 1)}>Next lesson</button>
  {/if}
</section>

<style>
  .coach {
    display: grid;
    grid-template-columns: 1fr auto;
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
  p,
  .button {
    grid-column: span 2;
  }
  .skip {
    min-height: 44px;
    margin-block: -0.7rem;
    font-size: 0.85rem;
    text-decoration: underline;
  }
</style>
