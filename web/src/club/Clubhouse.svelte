<!-- One club: joining it, its open tables, its ratings and its history. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { playerName } from "../device/stored.svelte";
  import Invitation from "../ui/Invitation.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { goToTable } from "../wire/api";
  import { ordinal } from "../words/format";
  import { moment } from "../words/dates";
  import { isolated } from "../words/sentence";
  import ClubSettings from "./ClubSettings.svelte";
  import { OpenClub } from "./club.svelte";
  import League from "./League.svelte";

  let { id }: { id: string } = $props();
  const club = new OpenClub(untrack(() => id));
  const { task } = club;
  const SETTLED_AFTER = 5;
  let settingUp = $state(false);
  let shown = $state(5);

  function join(event: SubmitEvent) {
    event.preventDefault();
    void club.change({ type: "JoinClub", name: playerName.value });
  }
</script>

<Masthead title={club.value?.name ?? "Club"} />
{#if !settingUp}<Trouble text={task.trouble || club.trouble} />{/if}
{#if club.value}
  {const view = $derived(club.value)}
  {#if club.you}
    <div class="row">
      <button
        class="button main"
        onclick={() => task.run(() => goToTable(`clubs/${id}/tables`, {}))}
      >
        Open a table
      </button>
      <button class="button" onclick={() => (settingUp = true)}>Settings</button>
    </div>
  {:else}
    <form class="row" onsubmit={join}>
      <label class="field">
        Your name <input required maxlength="24" dir="auto" bind:value={playerName.value} />
      </label>
      <button class="button main">Join the club</button>
    </form>
  {/if}
  {#if view.tables.length}
    <ul class="stack" aria-label="Open tables">
      {#each view.tables.toSorted((a, b) => Number(b.own) - Number(a.own)) as { summary, own } (summary.code)}
        <li class="panel padded row">
          <p>
            <b>{summary.names.map(isolated).join(", ")}</b>
            <span class="quiet">
              {summary.title} · {summary.stage === "lobby"
                ? "not started"
                : `round ${summary.round}`}
            </span>
          </p>
          <a class={["button", { main: own }]} href="t/{summary.code}">
            {own
              ? "Go to your table"
              : summary.stage === "lobby" && !summary.choosing_ships
                ? "Join"
                : "Watch"}
          </a>
        </li>
      {/each}
    </ul>
  {/if}
  <League {club} {view} />
  <h2>Ratings</h2>
  <table class="figures-table" aria-label="Ratings">
    <thead><tr><th>Member</th><th>Rating</th><th>Games</th><th>Wins</th></tr></thead>
    <tbody>
      {#each view.members as member (member.id)}
        <tr class={{ own: member.id === view.you }}>
          <td><bdi>{member.name}</bdi></td>
          <td>{member.rating}{member.games < SETTLED_AFTER ? "?" : ""}</td>
          <td>{member.games}</td>
          <td>{member.wins}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="quiet">
    A game at the club’s tables is rated if two members or more play it. A “?” marks fewer than
    five.
  </p>
  <Invitation label="The club’s link" link={view.link} />
  {#if view.games.length}
    <h2>History</h2>
    <ol aria-label="History">
      {#each view.games.slice(0, shown) as { code, ended, placings } (code)}
        <li>
          <a href="t/{code}">{moment(ended)}</a>:
          {placings
            .map(
              ({ name, place, change }) =>
                `${ordinal(place)} ${isolated(name)}${change ? ` (${change > 0 ? "+" : "−"}${Math.abs(change)})` : ""}`,
            )
            .join(", ")}
        </li>
      {/each}
    </ol>
    {#if shown < view.games.length}<button class="button" onclick={() => (shown += 40)}>
        Earlier games
      </button>{/if}
  {/if}
  {#if settingUp && club.you}<ClubSettings
      {club}
      {view}
      you={club.you}
      onclose={() => (settingUp = false)}
    />{/if}
{/if}

<style>
  form {
    align-items: flex-end;
  }
  li p {
    display: grid;
    flex: 1 1 10rem;
  }
  ol li {
    padding: 0.35rem 0;
    border-bottom: 1px solid var(--rule);
  }
</style>
