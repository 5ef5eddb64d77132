<!-- Everything public about one seat, and what can be done about its player. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";
  import Captain from "./Captain.svelte";
  import ShipAndCrew from "./ShipAndCrew.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import type { Motion, Place } from "../wire/types";
  import { isByPost } from "../words/options";
  import CardRow from "./CardRow.svelte";

  let { seat, onclose }: { seat: number; onclose: () => void } = $props();
  const session = getSession();
  const chair = $derived(session.scene.chairs[seat]);
  const cards = $derived(session.view.seats[seat]);
  const preferences = $derived(
    session.scene.stage === "playing" ? session.scene.private?.preferences : undefined,
  );
  const removable = $derived(session.scene.removable.includes(seat));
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
    <b>{t("seat-points", { points: cards.victory_points, total: cards.victory_total })}</b>
    {t("seat-holds", { manifest: cards.manifest_cards, interrupts: cards.catalyst_cards })}
    {#if chair.host}{t("seat-host")}{/if}
  </p>
  <div class="vessel"><ShipAndCrew {seat} /></div>
  <CardRow
    title={t("seat-hand")}
    cards={session.hands?.[seat] ?? []}
    place={{ zone: "hand", seat }}
  />
  <CardRow
    title={t("seat-completed")}
    cards={cards.completed}
    place={{ zone: "completed", seat }}
  />
  {#if preferences}
    {#if seat !== session.seat}
      {#if removable || (session.scene.hosting && !chair.bot)}
        <p class="row">
          {#if session.scene.hosting}
            <button
              class="button"
              onclick={() => session.move({ type: "HandOver", chair: chair.id })}
            >
              {t("seat-make-host")}
            </button>
          {/if}
          {#if removable}
            <button
              class="button"
              onclick={() => session.open({ kind: "remove", chair: chair.id })}
            >
              {t("seat-remove")}
            </button>
          {/if}
        </p>
      {/if}
      <div>
        <label class="check">
          <input
            type="checkbox"
            checked={preferences.shuns.includes(seat)}
            onchange={(event) => set("shuns", event.currentTarget.checked)}
          />
          {t("seat-shun")}
        </label>
        <label class="check">
          <input
            type="checkbox"
            checked={preferences.mutes.includes(seat)}
            onchange={(event) => set("mutes", event.currentTarget.checked)}
          />
          {t("seat-mute")}
        </label>
      </div>
    {/if}
    <details
      open={session.scene.at_rest || (seat !== session.seat && !chair.bot && !chair.connected)}
    >
      <summary>{t("seat-ask")}</summary>
      <div class="row">
        {#if seat !== session.seat && !chair.bot && !chair.away && !isByPost(session.scene.settings)}
          <button class="button" onclick={() => ask({ type: "StandIn", seat })}>
            {t("seat-ask-stand-in")}
          </button>
        {/if}
        <button class="button" onclick={() => ask({ type: "DealCard", seat, deck: "manifest" })}>
          {t("seat-ask-deal-manifest")}
        </button>
        <button class="button" onclick={() => ask({ type: "DealCard", seat, deck: "catalyst" })}>
          {t("seat-ask-deal-catalyst")}
        </button>
        <button class="button" onclick={() => moveAtRandom({ zone: "discard" })}>
          {t("seat-ask-discard")}
        </button>
        {#each session.scene.chairs as other, to (other.id)}
          {#if to !== seat}
            <button class="button" onclick={() => moveAtRandom({ zone: "hand", seat: to })}>
              {t("seat-ask-give", { name: other.name })}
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
