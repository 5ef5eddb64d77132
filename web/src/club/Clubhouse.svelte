<!-- One club: joining it, its open tables, its ratings and its history. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { playerName } from "../device/stored.svelte";
  import { isolated } from "../language/isolated";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import Marked from "../ui/Marked.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { goToTable } from "../wire/api";
  import * as api from "../wire/routes";
  import { titleOf } from "../words/titles";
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

<Masthead title={club.value?.name ?? t("club-title")} />
{#if !settingUp}<Trouble text={task.trouble || club.trouble} />{/if}
{#if club.value}
  {const view = $derived(club.value)}
  {#if club.you}
    <div class="row">
      <button
        class="button main"
        onclick={() => task.run(() => goToTable(() => api.openClubTable(id)))}
      >
        {t("club-open-table")}
      </button>
      <button class="button" onclick={() => (settingUp = true)}>{t("club-settings")}</button>
    </div>
  {:else}
    <form class="row" onsubmit={join}>
      <label class="field">
        {t("club-your-name")}
        <input required maxlength="24" dir="auto" bind:value={playerName.value} />
      </label>
      <button class="button main">{t("club-join")}</button>
    </form>
    <p class="quiet"><Marked sentence={say("club-sign-in")} devices="log?devices" /></p>
  {/if}
  {#if view.link_withdrawn}
    <div class="panel padded stack" role="status">
      <p><Marked sentence={say("club-new-link")} /></p>
      <button class="button" onclick={() => club.dismissNotice()}>
        {t("club-new-link.dismiss")}
      </button>
    </div>
  {/if}
  {#if view.tables.length}
    <ul class="stack" aria-label={t("club-tables")}>
      {#each view.tables.toSorted((a, b) => Number(b.own) - Number(a.own)) as { summary, own } (summary.code)}
        <li class="panel padded row">
          <p>
            <b translate="no">{summary.names.map(isolated).join(", ")}</b>
            <span class="quiet">
              {titleOf(summary)} · {summary.stage === "lobby"
                ? t("club-table-not-started")
                : t("club-table-round", { round: summary.round })}
            </span>
          </p>
          <a class={["button", { main: own }]} href="t/{summary.code}">
            {own
              ? t("club-table-yours")
              : summary.stage === "lobby" && !summary.choosing_ships
                ? t("club-table-join")
                : t("club-table-watch")}
          </a>
        </li>
      {/each}
    </ul>
  {/if}
  <League {club} {view} />
  <h2>{t("club-ratings")}</h2>
  <table class="figures-table" aria-label={t("club-ratings")}>
    <thead>
      <tr>
        <th>{t("club-column-member")}</th><th>{t("club-column-rating")}</th><th>
          {t("club-column-games")}
        </th><th>{t("club-column-wins")}</th>
      </tr>
    </thead>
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
  <p class="quiet">{t("club-ratings.about")}</p>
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
