<script lang="ts">
  import { soloRequest } from "../setup/solo";
  import { Loaded } from "../ui/loaded.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { queried } from "../wire/address";
  import { goToTable } from "../wire/api";
  import * as api from "../wire/routes";
  import type { PuzzleView } from "../wire/types";

  const GRADES: Record<PuzzleView["grade"], string> = {
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
  };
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
  <Masthead title="Puzzles" />
  <p>
    Win this turn. Each has a way that needs no luck, and it is not the first that comes to mind.
  </p>
  <Trouble text={task.trouble || book.trouble} />
  {#if last}
    <p class={last.solved ? "good" : "quiet"}>
      Puzzle {number(last)} is {last.solved ? "solved." : "not solved yet."}
    </p>
  {/if}
  <div class="row">
    {#if last && !last.solved}
      <button class="button main" onclick={() => play(last)}>Try it again</button>
    {/if}
    {#if next}
      <button class={["button", { main: !last || last.solved }]} onclick={() => play(next)}>
        Next: puzzle {number(next)}
      </button>
    {/if}
  </div>
  {#each Object.entries(GRADES) as [grade, title] (grade)}
    {const some = $derived(puzzles.filter((each) => each.grade === grade))}
    {#if some.length}
      <h2>{title}: {some.filter(({ solved }) => solved).length} of {some.length}</h2>
      <ul class="row">
        {#each some as puzzle (puzzle.id)}
          <li>
            <button
              class={["button", { solved: puzzle.solved }]}
              aria-label="Puzzle {number(puzzle)}{puzzle.solved ? ', solved' : ''}"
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
