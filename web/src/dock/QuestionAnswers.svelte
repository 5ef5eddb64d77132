<!-- The answers to the current question that are not cards. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { getLibrary } from "../cards/library";
  import { labelOf, offersEndTurn, sameAction } from "../session/answers";
  import { newPirateOffer } from "../session/drafts";
  import { confirm, crewName, missedDrop, missedMission } from "../session/moves";
  import { getSession } from "../session/session.svelte";
  import { accept, counter, offerToAnswer, openTray } from "../trading/offers";
  import type { Action } from "../wire/types";
  import { DECK_NAMES } from "../words/cards";
  import { list, percent } from "../words/format";
  import { BUTTONS, passLabel } from "../words/questions";
  import { say } from "../words/sentence";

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
    const text = forTheMission
      ? say`If you don’t pay the Coal, the Mission fails.`
      : topic === "mission"
        ? missedMission(session)
        : null;
    if (session.prompt)
      confirm(
        session,
        { type: "Act", actions: [{ kind: "pass" }] },
        text,
        `${passLabel(session.prompt.question)}, all the same`,
      );
  }

  function endTurn() {
    confirm(
      session,
      { type: "SkipTo", move: null },
      missedMission(session) ?? missedDrop(session),
      "End turn anyway",
    );
  }

  function tradeBlind() {
    const skip = { type: "SkipTo", move: null, pirate_trading: true } as const;
    if (topic === "pirate_trading") session.draft = newPirateOffer();
    else confirm(session, skip, missedMission(session), "Pirate Trading anyway");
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
    {BUTTONS.decline}
  </button>
  <button class="button" onclick={() => counter(session, library, offer)}>Counter</button>
  {#if offer.usable.length}<button class="button main" onclick={() => accept(session, offer)}>
      {BUTTONS.accept}
    </button>{/if}
{:else if scene.market_open && hasManifest && !session.behind}
  <button class="button" onclick={() => openTray(session)}>
    <span class="icon"><Icon name="trade" /></span>{BUTTONS.trade}
  </button>
{/if}
{#if scene.private?.lingering && !offer}
  <button
    class="button main"
    onclick={() => session.move({ type: "Claim", what: "floor", on: false })}
  >
    {BUTTONS.doneTrading}
  </button>
{/if}

{#if topic === "chance" && !scene.lesson && !view.stakes?.wins}
  {#if mattering.length === 1}
    <button
      class="button plain"
      title="Stop for {library.name(mattering[0])} only when an attempt would win"
      onclick={() => notFor(mattering[0])}
    >
      Not for this card
    </button>
  {/if}
  {#if session.seat !== view.attempter}
    <button class="button plain" onclick={() => session.move({ type: "PassUntilTurn", on: true })}>
      Pass until my turn
    </button>
  {/if}
{:else if topic === "chance" && scene.private?.orders}
  <button class="button" onclick={() => session.move({ type: "SitOut", version: scene.version })}>
    Pass the whole attempt
  </button>
{/if}

{#if session.prompt && passes}
  <button class={["button", { main: onlyPass && !endsTurn }]} data-passes onclick={pass}>
    {passLabel(session.prompt.question)}
  </button>
{/if}
{#if pirate}
  {const label = $derived(pirate === "offer" ? BUTTONS.pirate : BUTTONS.swap)}
  <button
    class={["button", { crowded: scene.market_open }]}
    aria-label={label}
    onclick={tradeBlind}
  >
    <span class="long">{label}</span><span class="short">Pirate</span>
  </button>
{/if}
{#if endsTurn}
  <button
    class={["button", { main: !offer && (session.attempts?.choices.length ?? 0) < 2 }]}
    data-passes
    onclick={endTurn}
  >
    {BUTTONS.endTurn}
  </button>
{/if}

{#each topic === "drop" ? choices : [] as { action }, at (at)}
  {#if action.kind === "activate" && action.place?.zone !== "crew"}
    {const { card = "", place } = $derived(action)}
    <button
      class="button"
      onclick={() => session.open({ kind: "card", card, place: place ?? undefined })}
    >
      Use <bdi>{library.name(card)}</bdi>
    </button>
  {/if}
{/each}

{#if topic === "honour"}
  <button class="button main" onclick={() => session.act({ kind: "honour" })}>
    {BUTTONS.honour}
  </button>
  {#each choices.filter(({ action }) => action.kind === "honour" && action.value) as { action } (action.value)}
    <button class="button" onclick={() => session.act(action)}>
      Give a {DECK_NAMES[action.value as keyof typeof DECK_NAMES]} card instead
    </button>
  {/each}
{:else if topic === "coal" && suggested.length}
  <button class="button main" onclick={() => payAll(suggested)}>
    Pay with {list(suggested.map(({ card = "" }) => library.name(card)))}
  </button>
{:else if topic === "roller" && suggested.length}
  {const [{ card = "", place }] = $derived(suggested)}
  {const odds = $derived(choiceOf(suggested[0])?.odds)}
  <button class="button main" onclick={() => session.act(suggested[0])}>
    Roll with {crewName(session, library, card, place)}{typeof odds === "number"
      ? ` (${percent(odds)})`
      : ""}
  </button>
{:else if topic === "chance"}
  {#each choices.filter(({ action }) => mattering
      .slice(0, 2)
      .includes(action.card ?? "")) as { action } (action.card)}
    <button class="button alarm" onclick={() => session.act(action)}>
      <Icon name="interrupt" />Play {library.name(action.card ?? "")}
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
