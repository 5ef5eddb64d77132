<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { soloRequest } from "../setup/solo";
  import { Loaded } from "../ui/loaded.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { queried } from "../wire/address";
  import { goToTable } from "../wire/api";
  import * as api from "../wire/routes";
  import type { PuzzleView } from "../wire/types";

  const GRADES: PuzzleView["grade"][] = ["easy", "medium", "hard"];
  const task = new Task();
  const book = new Loaded(api.puzzles);
  const puzzles = $derived(book.value ?? []);
  const last = $derived(puzzles.find(({ id }) => id === queried("after")));
  const number = (puzzle: PuzzleView) => puzzles.indexOf(puzzle) + 1;
  const next = $derived(
    [...puzzles.slice(last ? number(last) : 0), ...puzzles].find(
      (each) => !each.solved && each !== last,
    ),
  );

  const play = ({ id }: PuzzleView) =>
    task.run(() => goToTable(() => api.tryPuzzle(id, soloRequest())));
</script>

<main class="page stack">
  <Masthead title={t("puzzle-title")} />
  <p>{t("puzzle-about")}</p>
  <Trouble text={task.trouble || book.trouble} />
  {#if last}
    <p class={last.solved ? "good" : "quiet"}>
      {t(last.solved ? "puzzle-last-solved" : "puzzle-last-unsolved", { number: number(last) })}
    </p>
  {/if}
  <div class="row">
    {#if last && !last.solved}
      <button class="button main" onclick={() => play(last)}>{t("puzzle-again")}</button>
    {/if}
    {#if next}
      <button class={["button", { main: !last || last.solved }]} onclick={() => play(next)}>
        {t("puzzle-next", { number: number(next) })}
      </button>
    {/if}
  </div>
  {#each GRADES as grade (grade)}
    {const some = $derived(puzzles.filter((each) => each.grade === grade))}
    {#if some.length}
      {const solved = $derived(some.filter((each) => each.solved).length)}
      <h2>{t(`puzzle-grade-${grade}`, { solved, count: some.length })}</h2>
      <ul class="row">
        {#each some as puzzle (puzzle.id)}
          <li>
            <button
              class={["button", { solved: puzzle.solved }]}
              aria-label={t(puzzle.solved ? "puzzle-button-solved" : "title-puzzle", {
                number: number(puzzle),
              })}
              onclick={() => play(puzzle)}
            >
              {number(puzzle)}{puzzle.solved ? " ✓" : ""}
            </button>
          </li>
        {/each}
      </ul>
    {/if}
  {/each}
</main>

<style>
  li .button {
    width: 3.6rem;
    padding: 0;
  }
  .solved {
    border-color: var(--good);
    color: var(--good);
  }
</style>
