<!-- The league night in hand: who sits where, the standings, and seating the next round. -->
<script lang="ts">
  import { moment } from "../language/format";
  import { t } from "../language/messages.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import type { ClubView, LeagueView } from "../wire/types";
  import type { OpenClub } from "./club.svelte";
  import LeagueRound from "./LeagueRound.svelte";

  let { club, view }: { club: OpenClub; view: ClubView } = $props();
  const { members, leagues } = $derived(view);
  const night = $derived(leagues[0] && !leagues[0].over ? leagues[0] : undefined);
  const seated = $derived(night?.rounds.at(-1) ?? []);
  const playing = $derived(seated.filter(({ over }) => !over).length);
  let ending = $state(false);
  let planned = $state(3);
  let ticks: Record<number, boolean> = $state({});
  const isHere = (id: number) =>
    ticks[id] ?? (!night || seated.some((table) => table.members.includes(id)));

  const seat = () =>
    club.change({
      type: "SeatRound",
      league: night?.number ?? (leagues[0]?.number ?? 0) + 1,
      round: night?.rounds.length ?? 0,
      members: members.map(({ id }) => id).filter(isHere),
      planned,
    });
</script>

{#snippet rounds(league: LeagueView)}
  {#each [...league.rounds.keys()].reverse() as round (round)}
    <LeagueRound {club} {league} {round} />
  {/each}
{/snippet}

{#snippet standings(league: LeagueView)}
  <table class="figures-table" aria-label={t("league-standings", { night: league.number })}>
    <thead>
      <tr>
        <th>{t("league-column-place")}</th><th>{t("league-column-captain")}</th><th>
          {t("league-column-points")}
        </th><th>{t("league-column-wins")}</th><th>{t("league-column-games")}</th>
      </tr>
    </thead>
    <tbody>
      {#each league.standings as { member, name, place, points, wins, games } (member)}
        <tr class={{ own: member === view.you }}>
          <td>{place}</td><td><bdi>{name}</bdi></td><td>{points}</td><td>{wins}</td><td>{games}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

{#if night || leagues.length || club.you?.organiser}
  <section class="panel padded stack" aria-label={t("league-title")}>
    <h2>
      {night
        ? t("league-title-round", { round: night.rounds.length, rounds: night.planned })
        : t("league-title")}
    </h2>
    {#if night}
      {@render rounds(night)}
      {@render standings(night)}
    {/if}
    {#if club.you?.organiser && (!night || night.rounds.length < night.planned)}
      <details open={!!night && !playing}>
        <summary>{t(night ? "league-seat-next" : "league-begin")}</summary>
        <div class="stack">
          <p class="quiet">{t("league-about")}</p>
          <fieldset class="row">
            <legend>{t("league-who")}</legend>
            {#each members as { id, name } (id)}
              <label class="check">
                <input
                  type="checkbox"
                  bind:checked={() => isHere(id), (on) => (ticks[id] = on)}
                /><bdi>{name}</bdi>
              </label>
            {/each}
          </fieldset>
          {#if !night}
            <label class="field">
              {t("league-rounds")}
              <select bind:value={planned}>
                {#each { length: 8 }, index (index)}<option value={index + 1}>
                    {index + 1}
                  </option>{/each}
              </select>
            </label>
          {/if}
          <button class={["button", { main: !playing }]} onclick={seat}>
            {t(playing ? "league-seat-early" : "league-seat", {
              round: (night?.rounds.length ?? 0) + 1,
            })}
          </button>
        </div>
      </details>
    {/if}
    {#if night && club.you?.organiser}
      <button class="button plain" onclick={() => (ending = true)}>{t("league-end")}</button>
      {#if ending}
        <Dialog title={t("league-end.title")} onclose={() => (ending = false)}>
          <p>{t("league-end.warning")}</p>
          {#snippet footer()}
            <button
              class="button alarm"
              onclick={() => (
                (ending = false),
                club.change({ type: "CloseLeague", league: leagues[0].number })
              )}
            >
              {t("league-end.yes")}
            </button>
            <button class="button main" onclick={() => (ending = false)}>
              {t("league-end.no")}
            </button>
          {/snippet}
        </Dialog>
      {/if}
    {/if}
    {#each leagues.filter((each) => each !== night) as league (league.number)}
      <details open={league === leagues[0]}>
        <summary>
          {t("league-past-night", { night: league.number, date: moment(league.begun) })}
        </summary>
        {@render standings(league)}
        {@render rounds(league)}
      </details>
    {/each}
    {#if view.has_earlier && leagues.at(-1)?.number !== 1 && leagues.length}
      <button class="button plain" onclick={() => (club.whole = true)}>
        {t("league-earlier")}
      </button>
    {/if}
  </section>
{/if}

<style>
  fieldset {
    gap: 0 1rem;
  }
</style>
