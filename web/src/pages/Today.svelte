<script lang="ts">
  import { playerName } from "../device/stored.svelte";
  import { soloRequest } from "../setup/solo";
  import Invitation from "../ui/Invitation.svelte";
  import { Loaded } from "../ui/loaded.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import Reach from "../ui/Reach.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { goToTable, reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import { today } from "../wire/today";
  import { count } from "../words/format";
  import { outcome, toShare } from "../words/daily";

  const task = new Task();
  let yesterday = $state(false);
  const board = new Loaded(() => api.dailyBoard({ day: today(), yesterday }));
  const own = $derived(board.value?.lines.find((line) => line.own));
  const START_LABELS = {
    none: "Set sail",
    open: "Go on with your first try",
    over: "Sail it again, for practice",
  };

  let typed: string | undefined = $state();
  let renaming: Promise<unknown> = Promise.resolve();

  async function rename(name: string) {
    await api.renameOnTheBoard({ name });
    await board.load();
  }

  async function sail() {
    await renaming; // Leaving the page would cut it short.
    await goToTable(() => api.sailToday(soloRequest(), { day: today() }));
  }
</script>

<main class="page stack">
  <Masthead title="Today’s voyage" />
  <p>
    Everybody here has the same Ship, rivals and deal, until your midnight. Your first try counts. A
    win beats a loss, and a quicker win a slower one.
  </p>
  {#if board.value}
    {const { day, lines, players, first_try, link } = $derived(board.value)}
    {#if own}
      <section class="panel padded stack" aria-label="Your result">
        <p><b class="good">{outcome(own.score)}.</b> Place {own.place} of {players}.</p>
        <p>{own.score.squares} <span class="quiet">Your points, round by round.</span></p>
        <Reach onchange={() => board.load()} />
        <Invitation label="A line to share" link={toShare(day, own.score, link)} />
      </section>
    {:else if first_try === "over"}
      <p class="quiet">
        Your first try is not on the board: it was left, taken back, finished too late or deleted.
      </p>
    {/if}
    <div class="row">
      <label class="field">
        Your name on the board
        <input
          maxlength="24"
          dir="auto"
          bind:value={
            () => typed ?? own?.name ?? playerName.value,
            (name) => (playerName.value = typed = name)
          }
          onchange={() => (renaming = task.run(() => rename(playerName.value)))}
        />
      </label>
      {#if !yesterday}
        <button
          class={["button", { main: first_try !== "over" }]}
          onclick={() => sail().catch((error) => (task.trouble = reasonOf(error)))}
        >
          {START_LABELS[first_try]}
        </button>
      {/if}
    </div>
    <h2>The board for {day}</h2>
    {#if lines.length}
      <table class="figures-table">
        <thead><tr><th>Place</th><th>Captain</th><th>Result</th></tr></thead>
        <tbody>
          {#each lines as { place, name, own, score }, index (index)}
            <tr class={{ own }}>
              <td>{place}</td><td><bdi>{name}</bdi></td><td>{outcome(score)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    <p class="row quiet">
      {players ? count(players, "captain") : "Nobody has"} finished it.
      <button class="button plain" onclick={() => (yesterday = !yesterday)}>
        {yesterday ? "Today’s" : "Yesterday’s"} board
      </button>
    </p>
  {/if}
  <Trouble text={task.trouble || board.trouble} />
</main>

<style>
  div.row {
    align-items: flex-end;
  }
</style>
