<!-- The answers to the current question that are not cards. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { getLibrary } from "../cards/library";
  import { list, percent } from "../language/format";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import { labelOf, offersEndTurn, sameAction } from "../session/answers";
  import { newPirateOffer } from "../session/drafts";
  import { confirm, crewName, missedDrop, missedMission } from "../session/moves";
  import { getSession } from "../session/session.svelte";
  import { accept, counter, offerToAnswer, openTray } from "../trading/offers";
  import type { Action, Intent } from "../wire/types";
  import { passLabel } from "../words/questions";

  const session = getSession();
  const library = getLibrary();
  const { scene, view, topic, choices } = $derived(session);
  const guide = $derived(session.prompt && session.guide);
  const offer = $derived(offerToAnswer(session));
  const onlyPass = $derived(choices.length === 1);
  const mattering = $derived(guide?.mattering ?? []);
  const suggested = $derived(guide?.suggested ?? []);
  const hasManifest = $derived(!!view.seats[session.seat ?? -1]?.manifest_cards);
  const endsTurn = $derived(offersEndTurn(session));
  const pirate = $derived(
    topic === "pirate_trading" && session.can("offer") ? "offer" : guide?.pirate,
  );
  // Later phases are reached by their own moves. Only the Catalyst draw has none.
  const passes = $derived(
    session.can("pass") && (!endsTurn || (topic === "open_trading" && !offer)),
  );
  const choiceOf = (action: Action) => choices.find((each) => sameAction(each.action, action));

  function pass() {
    const forTheMission =
      topic === "coal" && !onlyPass && session.prompt?.question.card === view.attempt?.mission;
    const intent: Intent = { type: "Act", actions: [{ kind: "pass" }] };
    if (forTheMission) confirm(session, intent, say("dock-warn-unpaid"), t("dock-anyway-unpaid"));
    else if (topic === "mission")
      confirm(session, intent, missedMission(session), t("dock-anyway-no-attempt"));
    else if (session.prompt) void session.move(intent);
  }

  function endTurn() {
    confirm(
      session,
      { type: "SkipTo", move: null },
      missedMission(session) ?? missedDrop(session),
      t("dock-anyway-end-turn"),
    );
  }

  function tradeBlind() {
    const skip = { type: "SkipTo", move: null, pirate_trading: true } as const;
    if (topic === "pirate_trading") session.draft = newPirateOffer();
    else confirm(session, skip, missedMission(session), t("dock-anyway-pirate"));
  }

  /** Each card is a move of its own, and one may set off a question that ends the run. */
  async function payAll(actions: Action[]) {
    for (const action of actions)
      if (session.latest.private?.prompt?.question.topic !== "coal" || !(await session.act(action)))
        return;
  }

  function notFor(card: string) {
    session.prefer({ not_for: [...(scene.private?.preferences.not_for ?? []), card] });
  }
</script>

{#if offer}
  <button class="button" onclick={() => session.move({ type: "Dismiss", offer: offer.id })}>
    {t("dock-decline")}
  </button>
  <button class="button" onclick={() => counter(session, library, offer)}>
    {t("dock-counter")}
  </button>
  {#if offer.usable.length}<button class="button main" onclick={() => accept(session, offer)}>
      {t("dock-accept")}
    </button>{/if}
{:else if scene.market_open && hasManifest && !session.behind}
  <button class="button" onclick={() => openTray(session)}>
    <span class="icon"><Icon name="trade" /></span>{t("dock-trade")}
  </button>
{/if}
{#if scene.private?.lingering && !offer}
  <button
    class="button main"
    onclick={() => session.move({ type: "Claim", what: "floor", on: false })}
  >
    {t("dock-done-trading")}
  </button>
{/if}

{#if topic === "chance" && !scene.lesson && !view.stakes?.wins}
  {#if mattering.length === 1}
    <button
      class="button plain"
      title={t("dock-not-for-card.title", { card: library.name(mattering[0]) })}
      onclick={() => notFor(mattering[0])}
    >
      {t("dock-not-for-card")}
    </button>
  {/if}
  {#if session.seat !== view.attempter}
    <button class="button plain" onclick={() => session.move({ type: "PassUntilTurn", on: true })}>
      {t("dock-pass-until-turn")}
    </button>
  {/if}
{:else if topic === "chance" && scene.private?.orders}
  <button class="button" onclick={() => session.move({ type: "SitOut", version: scene.version })}>
    {t("dock-pass-attempt")}
  </button>
{/if}

{#if session.prompt && passes}
  <button class={["button", { main: onlyPass && !endsTurn }]} data-passes onclick={pass}>
    {passLabel(session.prompt.question)}
  </button>
{/if}
{#if pirate}
  {const label = $derived(t(pirate === "offer" ? "dock-pirate-trade" : "dock-pirate-swap"))}
  <button
    class={["button", { crowded: scene.market_open }]}
    aria-label={label}
    onclick={tradeBlind}
  >
    <span class="long">{label}</span><span class="short">{t("dock-pirate-short")}</span>
  </button>
{/if}
{#if endsTurn}
  <button
    class={["button", { main: !offer && (session.attempts?.choices.length ?? 0) < 2 }]}
    data-passes
    onclick={endTurn}
  >
    {t("dock-end-turn")}
  </button>
{/if}

{#each topic === "drop" ? choices : [] as { action }, at (at)}
  {#if action.kind === "activate" && action.place?.zone !== "crew"}
    {const { card = "", place } = $derived(action)}
    <button
      class="button"
      onclick={() => session.open({ kind: "card", card, place: place ?? undefined })}
    >
      {t("dock-use", { card: library.name(card) })}
    </button>
  {/if}
{/each}

{#if topic === "honour"}
  <button class="button main" onclick={() => session.act({ kind: "honour" })}>
    {t("dock-honour")}
  </button>
  {#each choices.filter(({ action }) => action.kind === "honour" && action.value) as { action } (action.value)}
    <button class="button" onclick={() => session.act(action)}>
      {t("dock-give-instead", { deck: action.value ?? "" })}
    </button>
  {/each}
{:else if topic === "coal" && suggested.length}
  <button class="button main" onclick={() => payAll(suggested)}>
    {t("dock-pay-with", { cards: list(suggested.map(({ card = "" }) => library.name(card))) })}
  </button>
{:else if topic === "roller" && suggested.length}
  {const [{ card = "", place }] = $derived(suggested)}
  {const odds = $derived(choiceOf(suggested[0])?.odds)}
  {const crew = $derived(crewName(session, library, card, place))}
  <button class="button main" onclick={() => session.act(suggested[0])}>
    {typeof odds === "number"
      ? t("dock-roll-with-odds", { crew, odds: percent(odds) })
      : t("dock-roll-with", { crew })}
  </button>
{:else if topic === "chance"}
  {#each choices.filter(({ action }) => mattering
      .slice(0, 2)
      .includes(action.card ?? "")) as { action } (action.card)}
    <button class="button alarm" onclick={() => session.act(action)}>
      <Icon name="interrupt" />{t("dock-play", { card: library.name(action.card ?? "") })}
    </button>
  {/each}
{/if}
{#each choices.filter(({ action }) => action.seat !== undefined) as { action } (action.seat)}
  <button class="button main" onclick={() => session.act(action)}>
    <bdi>{labelOf(session, library, action)}</bdi>
  </button>
{/each}

<style>
  .icon {
    display: contents;
  }
  .short {
    display: none;
  }
  /* Open Trading has five answers, which have to share one row of a phone. */
  @media (max-width: 27rem), (max-height: 34rem) {
    .icon,
    .crowded .long {
      display: none;
    }
    .crowded .short {
      display: inline;
    }
  }
</style>
