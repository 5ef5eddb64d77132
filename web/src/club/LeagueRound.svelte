<!-- The tables of one round of a league night. An organiser can enter any table's result. -->
<script lang="ts">
  import { ordinal } from "../language/format";
  import { isolated } from "../language/isolated";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import Dialog from "../ui/Dialog.svelte";
  import Marked from "../ui/Marked.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import type { LeagueView } from "../wire/types";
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

<ul aria-label={t("league-round", { round: round + 1, night: league.number })}>
  {#each league.rounds[round] as { members, over, entered_by }, table (table)}
    {const where = $derived({ round: round + 1, table: table + 1 })}
    <li class="row">
      <p>
        <Marked
          sentence={say("league-seated", { ...where, names: members.map(nameOf).join(", ") })}
        />
        <span class="quiet">
          · {entered_by
            ? t("league-entered-by", { name: entered_by })
            : t(over ? "league-finished" : "league-unfinished")}
        </span>
      </p>
      {#if club.you?.organiser}
        <button
          class="button plain"
          aria-label={t(over ? "league-correct.label" : "league-enter.label", where)}
          onclick={() => open(table)}
        >
          {t(over ? "league-correct" : "league-enter")}
        </button>
      {/if}
    </li>
  {/each}
</ul>
{#if entering !== null}
  {const table = $derived(entering)}
  {const { members, seats } = $derived(league.rounds[round][table])}
  <Dialog
    title={t("league-places", { round: round + 1, table: table + 1 })}
    onclose={() => (entering = null)}
  >
    <p>{t("league-places.about")}</p>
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
      <button class="button main" onclick={() => enter(table)}>{t("league-places.button")}</button>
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
