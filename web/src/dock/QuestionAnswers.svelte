<!-- The answers to the current question that are not cards. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { getLibrary } from "../cards/library";
  import { confirm, crewName, missedDrop, missedMission } from "../session/moves";
  import { getSession } from "../session/session.svelte";
  import { accept, counter, offerToAnswer, openTray } from "../trading/offers";
  import type { Action } from "../wire/types";
  import { list, percent } from "../words/format";
  import { passLabel } from "../words/questions";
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
  const choiceOf = (action: Action) =>
    choices.find((each) => JSON.stringify(each.action) === JSON.stringify(action));

  function pass() {
    const forTheMission =
      topic === "coal" && !onlyPass && session.prompt?.question.card === view.attempt?.mission;
    const text = forTheMission
      ? say`If you don’t pay the Coal, the Mission fails.`
      : topic === "mission"
        ? missedMission(session)
        : null;
    if (topic)
      confirm(
        session,
        { type: "Act", actions: [{ kind: "pass" }] },
        text,
        `${passLabel(topic)}, all the same`,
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
    Decline
  </button>
  <button class="button" onclick={() => counter(session, library, offer)}>Counter</button>
  {#if offer.usable.length}<button class="button main" onclick={() => accept(session, offer)}>
      Accept
    </button>{/if}
{:else if scene.market_open && hasManifest && !session.behind}
  <button class="button" onclick={() => openTray(session)}><Icon name="trade" />Trade</button>
{/if}
{#if scene.private?.lingering && !offer}
  <button
    class="button main"
    onclick={() => session.move({ type: "Claim", what: "floor", on: false })}
  >
    Done trading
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
{:else if topic === "pirate_trading" && session.can("offer")}
  <button class="button" onclick={() => (session.draft = { kind: "pirate", cards: [], wants: 1 })}>
    Pirate trade
  </button>
{/if}

{#if topic && session.can("pass") && (!guide?.can_end_turn || view.phase === "first_drop")}
  <button class={["button", { main: onlyPass }]} data-passes onclick={pass}>
    {topic === "drop" && !session.prompt?.question.drops ? "End the Drop" : passLabel(topic)}
  </button>
{/if}
{#if guide?.can_end_turn && view.phase !== "first_drop"}
  <button
    class={["button", { main: !offer && (session.attempts?.choices.length ?? 0) < 2 }]}
    data-passes
    onclick={endTurn}
  >
    End turn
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
    Keep the promise
  </button>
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
  {const name = $derived(session.name(action.seat ?? -1))}
  {const bid = $derived(session.prompt?.question.bids?.find((each) => each.by === action.seat))}
  <button class="button main" onclick={() => session.act(action)}>
    {#if bid}Take {list(bid.gives.map((each) => library.words(each)))} from {name}{:else if topic === "pick_aid"}Take
      {name}’s aid{:else}<bdi>{name}</bdi>{/if}
  </button>
{/each}
