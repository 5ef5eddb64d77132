<!-- The answers to the current question that are not cards, and the claims that can be made at any time. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { passLabel } from "../words/questions";
  import { card, say, type Sentence } from "../words/sentence";
  import { getSession } from "../session/session.svelte";

  const session = getSession();
  const { scene, view, topic, seat } = $derived(session);
  const own = $derived(scene.private);
  const held = $derived(seat === null ? null : view.seats[seat]);
  const free = $derived(!scene.lesson && scene.stage === "playing");
  const onlyPass = $derived(session.choices.length === 1);

  function blunder(): Sentence | null {
    const winning = own?.prospects.find(
      ({ mission, wins, lacks, lacks_coal }) =>
        wins && !lacks.length && !lacks_coal && !session.prompt?.reasons?.[mission],
    );
    if (topic === "mission" && winning)
      return say`${card(winning.mission)} is within your reach, and would win the game.`;
    if (topic === "coal" && !onlyPass && session.prompt?.question.card === view.attempt?.mission)
      return say`If you don’t pay the Coal, the Mission fails.`;
    return null;
  }

  function trade() {
    if (seat !== view.attempter) void session.send({ type: "Claim", what: "floor", on: true });
    session.open({ kind: "trade" });
  }

  function pass() {
    const text = blunder();
    if (text && topic)
      session.open({ kind: "warning", text, label: passLabel(topic), actions: [{ kind: "pass" }] });
    else void session.act({ kind: "pass" });
  }
</script>

{#if seat !== null && scene.chairs[seat].away && free}
  <button class="button main" onclick={() => session.send({ type: "SetAway", away: false })}>
    Take my seat back
  </button>
{:else if own && held}
  {#if free && held.catalyst_cards && !(topic === "chance" && (own.claims_chance || own.deadline === null || own.preferences.patient))}
    <button
      class={["button", { alarm: !own.claims_chance }]}
      aria-pressed={own.claims_chance}
      title="Stop the game at your next chance to play an Interrupt"
      onclick={() => session.send({ type: "Claim", what: "chance", on: !own.claims_chance })}
    >
      <Icon name="interrupt" />Interrupt!
    </button>
  {/if}
  {#if scene.market_open && held.manifest_cards}
    <button class="button" onclick={trade}>
      <Icon name="trade" />Make an offer
    </button>
  {:else if free && scene.settings.variant === "standard" && held.manifest_cards && seat !== view.attempter && !topic && scene.chairs.some((chair) => chair.bot || chair.away)}
    <button
      class="button"
      aria-pressed={own.claims_floor}
      title="Have the next bot wait for your offer in its Open Trading"
      onclick={() => session.send({ type: "Claim", what: "floor", on: !own.claims_floor })}
    >
      <Icon name="trade" />I want to trade
    </button>
  {/if}
  {#if own.lingering}
    <button
      class="button main"
      onclick={() => session.send({ type: "Claim", what: "floor", on: false })}
    >
      Done trading
    </button>
  {/if}
  {#if topic === "pirate_trading" && session.can("offer")}
    <button class="button" onclick={() => session.open({ kind: "pirate" })}>Pirate offer</button>
  {:else if topic === "answer_pirate"}
    <button class="button" onclick={() => session.open({ kind: "pirate" })}>Bid</button>
  {:else if topic === "answer_call"}
    <button class="button main" onclick={() => session.open({ kind: "aid" })}>Offer aid</button>
  {:else if topic === "honour"}
    <button class="button main" onclick={() => session.act({ kind: "honour" })}>
      Keep the promise
    </button>
  {/if}
  {#if topic && session.can("pass")}
    {#key scene.version}
      <button
        class={[
          "button",
          { main: onlyPass || ["open_trading", "pirate_trading", "play_or_keep"].includes(topic) },
        ]}
        onclick={pass}
      >
        {passLabel(topic)}
      </button>
    {/key}
  {/if}
{/if}
