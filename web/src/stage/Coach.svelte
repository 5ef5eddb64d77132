<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { lessonTable } from "../device/stored.svelte";
  import { t } from "../language/messages.svelte";
  import { goToTable, reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import type { LessonView } from "../wire/types";
  import { LESSON_CARDS } from "../words/lessons";
  import { getSession } from "../session/session.svelte";

  let { lesson }: { lesson: LessonView } = $props();
  const session = getSession();
  const library = getLibrary();
  const { name, number, count } = $derived(lesson);
  const scored = $derived(
    session.story
      .flatMap((turn) => turn.entries)
      .findLast((entry) => entry.type === "MissionCompleted"),
  );
  const last = $derived(number === count - 1);

  $effect(() => {
    lessonTable.value = last && lesson.status === "done" ? "" : session.scene.code;
  });
  const turnTo = (lesson: number) => session.move({ type: "TakeLesson", lesson });
  const setSail = () =>
    goToTable(() =>
      api.newTable({
        name: session.name(0),
        start: true,
        settings: { ...session.scene.settings, seats: 4, ship_offers: 2 },
      }),
    ).catch((error) => (session.refusal = reasonOf(error)));
</script>

<section class="coach" aria-label={t("lesson-label")}>
  <h2>{t("lesson-heading", { number: number + 1, count, title: t(`lesson-${name}`) })}</h2>
  <button class="skip" onclick={setSail}>{t("lesson-skip")}</button>
  <p aria-live="polite">
    {#if lesson.status === "open"}
      {t(`lesson-${name}.task`, { card: library.name(LESSON_CARDS[name]), rival: session.name(1) })}
    {:else if lesson.status === "missed"}
      {t("lesson-missed")}
    {:else}
      {#if name === "attempt" && scored}{t("lesson-points", { points: scored.victory_points })}{/if}
      {t(`lesson-${name}.moral`)}
    {/if}
  </p>
  {#if lesson.status === "missed"}
    <button class="button main" onclick={() => turnTo(number)}>{t("lesson-again")}</button>
  {:else if lesson.status === "done" && last}
    <button class="button main" onclick={setSail}>{t("lesson-real-game")}</button>
  {:else if lesson.status === "done"}
    <button class="button main" onclick={() => turnTo(number + 1)}>{t("lesson-next")}</button>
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
