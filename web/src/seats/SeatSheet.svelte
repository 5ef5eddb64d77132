<!-- Everything public about one seat, and what can be done about its player. -->
<script lang="ts">
  import { getSession } from "../session/session.svelte";
  import Captain from "./Captain.svelte";
  import ShipAndCrew from "./ShipAndCrew.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import type { Motion, Place } from "../wire/types";
  import { count } from "../words/format";
  import { isByPost } from "../words/options";
  import CardRow from "./CardRow.svelte";

  let { seat, onclose }: { seat: number; onclose: () => void } = $props();
  const session = getSession();
  const chair = $derived(session.scene.chairs[seat]);
  const cards = $derived(session.view.seats[seat]);
  const preferences = $derived(
    session.scene.stage === "playing" ? session.scene.private?.preferences : undefined,
  );
  const ask = (motion: Motion) => session.move({ type: "Ask", motion });
  const moveAtRandom = (target: Place) =>
    ask({ type: "MoveCard", card: "", source: { zone: "hand", seat }, target });

  function set(which: "shuns" | "mutes", on: boolean) {
    if (!preferences) return;
    const seats = [...preferences[which].filter((each) => each !== seat), ...(on ? [seat] : [])];
    session.prefer({ [which]: seats });
  }
</script>

<Dialog title={chair.name} {onclose}>
  <Captain {seat} />
  <p>
    <b>{cards.victory_points} of {cards.victory_total} points.</b>
    {count(cards.manifest_cards, "Manifest card")} and {count(cards.catalyst_cards, "Interrupt")} in hand.
    {#if chair.host}The host.{/if}
  </p>
  <div class="vessel"><ShipAndCrew {seat} /></div>
  <CardRow title="In hand" cards={session.hands?.[seat] ?? []} place={{ zone: "hand", seat }} />
  <CardRow title="Completed" cards={cards.completed} place={{ zone: "completed", seat }} />
  {#if preferences}
    {#if seat !== session.seat}
      {#if session.scene.hosting && !chair.bot}
        <p>
          <button
            class="button"
            onclick={() => session.move({ type: "HandOver", chair: chair.id })}
          >
            Make them the host
          </button>
        </p>
      {/if}
      <div>
        <label class="check">
          <input
            type="checkbox"
            checked={preferences.shuns.includes(seat)}
            onchange={(event) => set("shuns", event.currentTarget.checked)}
          />
          Refuse all their offers
        </label>
        <label class="check">
          <input
            type="checkbox"
            checked={preferences.mutes.includes(seat)}
            onchange={(event) => set("mutes", event.currentTarget.checked)}
          />
          Mute their chat
        </label>
      </div>
    {/if}
    <details
      open={session.scene.at_rest || (seat !== session.seat && !chair.bot && !chair.connected)}
    >
      <summary>Ask the table to…</summary>
      <div class="row">
        {#if seat !== session.seat && !chair.bot && !chair.away && !isByPost(session.scene.settings)}
          <button class="button" onclick={() => ask({ type: "StandIn", seat })}>
            Let a bot stand in
          </button>
        {/if}
        <button class="button" onclick={() => ask({ type: "DealCard", seat, deck: "manifest" })}>
          Deal this seat a Manifest card
        </button>
        <button class="button" onclick={() => ask({ type: "DealCard", seat, deck: "catalyst" })}>
          Deal this seat a Catalyst card
        </button>
        <button class="button" onclick={() => moveAtRandom({ zone: "discard" })}>
          Discard one of its cards at random
        </button>
        {#each session.scene.chairs as other, to (other.id)}
          {#if to !== seat}
            <button class="button" onclick={() => moveAtRandom({ zone: "hand", seat: to })}>
              Give one at random to <bdi>{other.name}</bdi>
            </button>
          {/if}
        {/each}
      </div>
    </details>
  {/if}
</Dialog>

<style>
  .vessel {
    --width: clamp(4.5rem, 20vw, 7.1rem);
    --wrap: wrap;
  }
</style>
