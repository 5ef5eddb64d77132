<script lang="ts">
  import Achievements from "../logbook/Achievements.svelte";
  import LogActions from "../logbook/LogActions.svelte";
  import Records from "../logbook/Records.svelte";
  import Devices from "../player/Devices.svelte";
  import { Loaded } from "../ui/loaded.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import * as api from "../wire/routes";
  import type { Logged } from "../wire/types";
  import { count, ordinal, percent } from "../words/format";
  import { moment } from "../words/dates";
  import { isolated } from "../words/sentence";

  const log = new Loaded(api.myLog);
  let shown = $state(5);

  function finish({ place, absence }: Logged): string {
    if (absence === "left") return "Gave up";
    if (absence === "stood_in") return "A stand-in played";
    return place === 1 ? "Won" : ordinal(place);
  }
</script>

<main class="page stack">
  <Masthead title="Captain’s log" />
  <Trouble text={log.trouble} />
  <Devices onchange={() => log.load()} />
  {#if log.value}
    {const { book, achievements } = $derived(log.value)}
    {const {
      games = 0,
      wins = 0,
      promises_kept: kept = 0,
      promises_broken: broken = 0,
    } = $derived(book.totals)}
    <p class="panel padded">
      {#if games}
        <b>{count(games, "game")}, {count(wins, "win")} ({percent(wins / games)}).</b>
        {#if kept + broken}
          You have kept your word {percent(kept / (kept + broken))} of the time: {kept} of {count(
            kept + broken,
            "promise",
          )}.
        {:else}No promise of yours has fallen due yet.{/if}
      {:else}Finish a game, and it will be written here.{/if}
    </p>
    {#if book.games.length}
      <h2>Your games</h2>
      <ol aria-label="Your games">
        {#each book.games.slice(0, shown) as game, index (index)}
          {const { code, ended, kind, title, ship, rounds, rivals } = $derived(game)}
          <li>
            <a href="t/{code}">{finish(game)} aboard <bdi>{ship}</bdi></a>
            <span class="quiet">
              {[
                title,
                kind === "practice" && "Practice",
                `Against ${rivals.map(isolated).join(", ")}`,
                count(rounds, "round"),
                moment(ended),
              ]
                .filter(Boolean)
                .join(" · ")}
            </span>
          </li>
        {/each}
      </ol>
      {#if shown < book.games.length}<button class="button" onclick={() => (shown += 40)}>
          Earlier games
        </button>{/if}
    {/if}
    <Records
      title="With each Ship"
      headings={["Ship", "Games", "Won", "Lost"]}
      lines={book.ships}
    />
    <Records
      title="Against each captain"
      headings={["Captain", "Games", "Ahead", "Behind"]}
      lines={book.captains}
    />
    <Records
      title="Against each friend"
      headings={["Friend", "Games", "Ahead", "Behind"]}
      lines={book.friends}
    />
    <Achievements {achievements} />
    <LogActions onchange={() => log.load()} />
  {/if}
</main>

<style>
  li {
    display: grid;
    padding: 0.35rem 0;
    border-bottom: 1px solid var(--rule);
  }
</style>
