<script lang="ts">
  import { playerName } from "../device/stored.svelte";
  import { language, t } from "../language/messages.svelte";
  import { soloRequest } from "../setup/solo";
  import Invitation from "../ui/Invitation.svelte";
  import { Loaded } from "../ui/loaded.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import Reach from "../ui/Reach.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { goToTable, reasonOf } from "../wire/api";
  import { HAS_SERVER } from "../wire/connection";
  import * as api from "../wire/routes";
  import { today } from "../wire/today";
  import { dayText, outcome, ownOutcome, toShare } from "../words/daily";

  const task = new Task();
  let yesterday = $state(false);
  const board = new Loaded(() => api.dailyBoard({ day: today(), yesterday, language: language() }));
  const own = $derived(board.value?.lines.find((line) => line.own));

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
  <Masthead title={t("title-today")} />
  <p>{t("today-about")}</p>
  {#if board.value}
    {const { day, lines, players, first_try, link } = $derived(board.value)}
    {#if own}
      <section class="panel padded stack" aria-label={t("today-your-result")}>
        <p>
          <b class="good">{ownOutcome(own.score)}</b>
          {#if HAS_SERVER}{t("today-your-place", { place: own.place, players })}{/if}
        </p>
        <p>{own.score.squares} <span class="quiet">{t("today-squares")}</span></p>
        {#if HAS_SERVER}<Reach onchange={() => board.load()} />{/if}
        <Invitation label={t("today-share")} link={toShare(day, own.score, link)} />
      </section>
    {:else if first_try === "over"}
      <p class="quiet">{t("today-not-on-board")}</p>
    {/if}
    <div class="row">
      {#if HAS_SERVER}
        <label class="field">
          {t("today-name")}
          <input
            maxlength="24"
            dir="auto"
            bind:value={
              () => typed ?? own?.name ?? playerName.value,
              (name) => (playerName.value = typed = name)
            }
            onchange={() => (renaming = task.run(() => rename(playerName.value)))}
          />
        </label>{/if}
      {#if !yesterday}
        <button
          class={["button", { main: first_try !== "over" }]}
          onclick={() => sail().catch((error) => (task.trouble = reasonOf(error)))}
        >
          {t(`today-start-${first_try}`)}
        </button>
      {/if}
    </div>
    {#if HAS_SERVER}
      <h2>{t("today-board", { day: dayText(day) })}</h2>
      {#if lines.length}
        <table class="figures-table">
          <thead>
            <tr>
              <th>{t("today-column-place")}</th><th>{t("today-column-captain")}</th><th>
                {t("today-column-result")}
              </th>
            </tr>
          </thead>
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
        {t("today-finishers", { players })}
        <button class="button plain" onclick={() => (yesterday = !yesterday)}>
          {t(yesterday ? "today-show-today" : "today-show-yesterday")}
        </button>
      </p>{/if}
  {/if}
  <Trouble text={task.trouble || board.trouble} />
</main>

<style>
  div.row {
    align-items: flex-end;
  }
</style>
