<!-- One club: joining it, its open tables, its ratings and its history. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { playerName } from "../device/stored.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { goToTable } from "../wire/api";
  import * as api from "../wire/routes";
  import { isolated } from "../words/sentence";
  import ClubLink from "./ClubLink.svelte";
  import ClubSettings from "./ClubSettings.svelte";
  import { OpenClub } from "./club.svelte";
  import History from "./History.svelte";
  import League from "./League.svelte";

  let { id }: { id: string } = $props();
  const club = new OpenClub(untrack(() => id));
  const { task } = club;
  const SETTLED_AFTER = 5;
  let settingUp = $state(false);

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
        onclick={() => task.run(() => goToTable(() => api.openClubTable(id)))}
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
    <p class="quiet">A member already? <a href="log?devices">Sign in on this device</a>.</p>
  {/if}
  {#if view.link_withdrawn}
    <div class="panel padded stack" role="status">
      <p>
        <b>This club has a new link.</b> Anyone who watched one of its tables could read the old one,
        so that now opens only for members. Check the list of members, and invite people with the link
        below.
      </p>
      <button class="button" onclick={() => club.dismissNotice()}>All right</button>
    </div>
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
  <ClubLink {club} {view} />
  <History {club} {view} />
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
</style>
