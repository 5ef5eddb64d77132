<!-- The tables of one round of a league night. An organiser can enter any table's result. -->
<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import type { LeagueView } from "../wire/types";
  import { ordinal } from "../words/format";
  import { isolated } from "../words/sentence";
  import type { OpenClub } from "./club.svelte";

  let { club, league, round }: { club: OpenClub; league: LeagueView; round: number } = $props();
  const nameOf = (id: number) =>
    isolated(league.standings.find(({ member }) => member === id)?.name ?? "");
  let entering: number | null = $state(null);
  let places: Record<number, number> = $state({});

  function open(table: number) {
    places = { ...league.rounds[round][table].places };
    [entering, club.task.trouble] = [table, ""];
  }

  async function enter(table: number) {
    if (await club.change({ type: "EnterResult", league: league.number, round, table, places }))
      entering = null;
  }
</script>

<ul aria-label="Round {round + 1} of night {league.number}">
  {#each league.rounds[round] as { members, over, entered_by }, table (table)}
    <li class="row">
      <p>
        <b>Round {round + 1}, table {table + 1}:</b>
        {members.map(nameOf).join(", ")}
        <span class="quiet">
          · {entered_by
            ? `result entered by ${isolated(entered_by)}`
            : over
              ? "finished"
              : "not finished"}
        </span>
      </p>
      {#if club.you?.organiser}
        <button
          class="button plain"
          aria-label="{over ? 'Correct' : 'Enter'} the result: round {round + 1}, table {table + 1}"
          onclick={() => open(table)}
        >
          {over ? "Correct the result" : "Enter the result"}
        </button>
      {/if}
    </li>
  {/each}
</ul>
{#if entering !== null}
  {const table = $derived(entering)}
  {const { members, seats } = $derived(league.rounds[round][table])}
  <Dialog title="Round {round + 1}, table {table + 1}" onclose={() => (entering = null)}>
    <p>
      Points and ratings will follow these places, however the game on screen ends. Members will see
      that you entered them.
    </p>
    {#each members as member (member)}
      <label class="field">
        {nameOf(member)}
        <select bind:value={places[member]}>
          {#each { length: seats }, index (index)}
            <option value={index + 1}>{ordinal(index + 1)}</option>
          {/each}
        </select>
      </label>
    {/each}
    <Trouble text={club.task.trouble} />
    {#snippet footer()}
      <button class="button main" onclick={() => enter(table)}>Enter these places</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  li {
    gap: 0 0.5rem;
  }
  li p {
    flex: 1 1 14rem;
  }
</style>
