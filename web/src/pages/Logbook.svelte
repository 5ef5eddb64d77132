<script lang="ts">
  import { moment, ordinal, percent } from "../language/format";
  import { isolated } from "../language/isolated";
  import { language, t } from "../language/messages.svelte";
  import Achievements from "../logbook/Achievements.svelte";
  import LogActions from "../logbook/LogActions.svelte";
  import Records from "../logbook/Records.svelte";
  import SavedFile from "../logbook/SavedFile.svelte";
  import Devices from "../player/Devices.svelte";
  import { Loaded } from "../ui/loaded.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { HAS_SERVER } from "../wire/connection";
  import * as api from "../wire/routes";
  import type { Logged } from "../wire/types";
  import { titleOf } from "../words/titles";

  const log = new Loaded(() => api.myLog({ language: language() }));
  let shown = $state(5);

  function finish({ place, absence, ship }: Logged): string {
    if (absence === "left" || absence === "stood_in")
      return t(`logbook-finish-${absence}`, { ship });
    if (place === 1) return t("logbook-finish-won", { ship });
    return t("logbook-finish-placed", { place: ordinal(place), ship });
  }
</script>

<main class="page stack">
  <Masthead title={t("logbook-title")} />
  <Trouble text={log.trouble} />
  {#if HAS_SERVER}<Devices onchange={() => log.load()} />{/if}
  <SavedFile onchange={() => log.load()} />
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
        <b>{t("logbook-totals", { games, wins, percent: percent(wins / games) })}</b>
        {#if kept + broken}
          {const promises = $derived(kept + broken)}
          {t("logbook-promises", { kept, promises, percent: percent(kept / promises) })}
        {:else}{t("logbook-no-promises")}{/if}
      {:else}{t("logbook-empty")}{/if}
    </p>
    {#if book.games.length}
      <h2>{t("logbook-games")}</h2>
      <ol aria-label={t("logbook-games")}>
        {#each book.games.slice(0, shown) as game, index (index)}
          {const { code, ended, kind, rounds, rivals } = $derived(game)}
          <li>
            {#if code}<a href="t/{code}">{finish(game)}</a>{:else}<span>{finish(game)}</span>{/if}
            <span class="quiet">
              {[
                titleOf(game),
                kind === "practice" && t("logbook-practice"),
                t("logbook-against", { rivals: rivals.map(isolated).join(", ") }),
                t("logbook-rounds", { rounds }),
                moment(ended),
              ]
                .filter(Boolean)
                .join(" · ")}
            </span>
          </li>
        {/each}
      </ol>
      {#if shown < book.games.length}<button class="button" onclick={() => (shown += 40)}>
          {t("logbook-earlier")}
        </button>{/if}
    {/if}
    <Records of="ships" lines={book.ships} />
    <Records of="captains" lines={book.captains} />
    <Records of="friends" lines={book.friends} />
    <Achievements
      achievements={achievements.filter(({ id, earned }) => HAS_SERVER || earned || id !== "club")}
    />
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
