<script lang="ts">
  import { moment } from "../language/format";
  import { isolated } from "../language/isolated";
  import { t } from "../language/messages.svelte";
  import { reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import type { Summary } from "../wire/types";
  import { DRAWN } from "../art/drawn";
  import Outline from "../art/Outline.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { absorbSecondTap } from "../ui/second-tap";
  import Trouble from "../ui/Trouble.svelte";
  import { titleOf } from "../words/titles";

  const WARNING_SECONDS = 15 * 24 * 3600;
  const FEW = 4;
  const PAGE = 50;
  let all = $state(false);
  let list: Summary[] = $state.raw([]);
  let leaving: Summary | null = $state.raw(null);
  let trouble = $state("");
  const wanting = $derived(list.filter((game) => game.awaited));
  let more = $state(false);

  /** The server gives a page at a time. */
  async function load(wanted = list.length) {
    let games: Summary[] = [];
    do {
      const page = await api.myTables({ skip: games.length }).catch(() => null);
      if (!page) return;
      [games, more] = [[...games, ...page], page.length >= PAGE];
    } while (more && games.length < wanted);
    list = [...new Map(games.map((game) => [game.code, game])).values()];
  }
  void load(0);

  async function remove({ code }: Summary) {
    absorbSecondTap();
    leaving = null;
    trouble = await api.forgetTable(code).then(() => "", reasonOf);
    await load();
  }

  const expiring = ({ expires }: Summary) =>
    !!expires && expires < Date.now() / 1000 + WARNING_SECONDS;

  function stateOf({ stage, round, winner, names }: Summary): string {
    if (stage === "lobby") return t("home-game-not-started");
    if (winner !== null) return t("home-game-won", { name: names[winner] });
    return stage === "over" ? t("home-game-broken") : t("home-game-round", { round });
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden || load()} />

{#if list.length}
  <section class="stack" aria-labelledby="your-games">
    <h2 id="your-games">{t("home-games")}</h2>
    {#if wanting.length > 1}
      <a class="button main" href="t/{wanting.at(-1)?.code}">
        {t("home-games-next", { count: wanting.length })}
      </a>
    {/if}
    <Trouble text={trouble} />
    <ul class="stack">
      {#each all ? list : list.filter((game, place) => place < FEW || game.awaited || game.stood_in || expiring(game)) as game (game.code)}
        <li>
          <a class={["panel", { awaited: game.awaited }]} href="t/{game.code}">
            <b>
              {#each game.names as name, seat (seat)}{seat ? ", " : ""}<bdi>{name}</bdi>{/each}
            </b>
            <span class="quiet">
              {#if game.awaited}<b class="good">{t("home-game-your-move")}</b> ·{/if}
              {#if game.stood_in}<b class="bad">{t("home-game-stood-in")}</b> ·{/if}
              {[titleOf(game), stateOf(game), moment(game.updated)].filter(Boolean).join(" · ")}
              {#if game.expires && expiring(game)}
                <b class="bad">
                  {t("home-game-expires", { when: moment(game.expires) })}
                </b>
              {/if}
            </span>
          </a>
          <button
            class="button"
            aria-label={t("home-game-remove", { code: game.code })}
            onclick={() => (leaving = game)}
          >
            <Outline path={DRAWN.close} />
          </button>
        </li>
      {/each}
    </ul>
    {#if !all && list.length > FEW}<button class="button plain" onclick={() => (all = true)}>
        {more ? t("home-games-more") : t("home-games-all", { count: list.length })}
      </button>
    {:else if more}
      <button class="button plain" onclick={() => load(list.length + PAGE)}>
        {t("home-games-earlier")}
      </button>
    {/if}
  </section>
{/if}
{#if leaving}
  {const game = $derived(leaving)}
  <Dialog title={t("home-remove-title")} onclose={() => (leaving = null)}>
    <p><b>{game.names.map(isolated).join(", ")}</b> · {stateOf(game)}</p>
    <p>
      {#if game.stage === "over"}
        {t("home-remove-over")}
      {:else if game.stage === "lobby" && !game.choosing_ships}
        {t("home-remove-not-started")}
      {:else}
        {t("home-remove-playing")}
      {/if}
    </p>
    {#snippet footer()}
      <button class="button alarm" onclick={() => remove(game)}>
        {game.stage === "over" ? t("home-remove-confirm") : t("home-remove-leave")}
      </button>
      <button class="button main" onclick={() => (leaving = null)}>{t("home-remove-keep")}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    gap: 0.4rem;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.3rem;
  }
  li a {
    display: grid;
    padding: 0.55rem 0.9rem;
    color: inherit;
    text-decoration: none;
  }
  .awaited {
    border-color: var(--glow);
  }
</style>
