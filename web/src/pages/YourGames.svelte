<script lang="ts">
  import { api } from "../wire/api";
  import type { Summary } from "../wire/types";

  const games = api<Summary[]>("tables").catch(() => []);
  const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

  function state({ stage, round, winner, names }: Summary): string {
    if (stage === "lobby") return "Not started";
    if (winner !== null) return `Won by ${names[winner]}`;
    return stage === "over" ? "Ended by an error" : `Round ${round}`;
  }
</script>

{#await games then list}
  {#if list.length}
    <section class="stack" aria-labelledby="your-games">
      <h2 id="your-games">Your games</h2>
      <ul class="stack">
        {#each list as game (game.code)}
          <li>
            <a class={["panel", { awaited: game.awaited }]} href="/t/{game.code}">
              <b>
                {#each game.names as name, seat (seat)}{seat ? ", " : ""}<bdi>{name}</bdi>{/each}
              </b>
              <span class="quiet">
                {#if game.awaited}<b class="good">Your move</b> ·{/if}
                <bdi>{state(game)}</bdi> · {day.format(game.updated * 1000)}
              </span>
            </a>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
{/await}

<style>
  ul {
    gap: 0.4rem;
  }
  a {
    display: grid;
    padding: 0.55rem 0.9rem;
    color: inherit;
    text-decoration: none;
  }
  .awaited {
    border-color: var(--glow);
  }
</style>
