<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import Portrait from "../art/Portrait.svelte";
  import { shownDeckName } from "../cards/collection.svelte";
  import RemoveGuest from "../company/RemoveGuest.svelte";
  import { t } from "../language/messages.svelte";
  import { seatColour } from "../session/places";
  import { inCompany } from "../session/playback.svelte";
  import { getSession } from "../session/session.svelte";
  import DeckChoice from "../setup/DeckChoice.svelte";
  import ShipChoice from "../setup/ShipChoice.svelte";
  import type { Face } from "../wire/types";
  import { CAPTAINS, introduction } from "../words/captains";

  let { faces }: { faces: Face[] } = $props();
  const session = getSession();
  const { scene } = $derived(session);
  let removing: number | null = $state(null);
</script>

<ul class="stack" aria-label={t("lobby-seats")}>
  {#each scene.chairs as chair, seat (chair.id)}
    {const mine = $derived(scene.mine.includes(seat))}
    {const theirs = $derived(mine || (chair.bot && scene.hosting))}
    {const guest = $derived(scene.removable.includes(seat))}
    <li class="stack">
      <div class="chair">
        {#if chair.captain}
          <Portrait captain={chair.captain} />
        {:else}
          <span style:color={seatColour(seat)}><Icon name={chair.bot ? "bot" : "crew"} /></span>
        {/if}
        <p>
          <b><bdi>{chair.name}</bdi></b>
          <span class="quiet">
            {[
              mine && t("lobby-note-you"),
              chair.host && t("lobby-note-host"),
              scene.settings.variant === "retribution" && chair.deck && shownDeckName(chair.deck),
              chair.bot
                ? t("lobby-note-bot")
                : chair.connected
                  ? t("lobby-note-connected")
                  : t("lobby-note-not-connected"),
              scene.settings.choose_ships &&
                chair.ship &&
                faces.find((face) => face.id === chair.ship)?.name,
            ]
              .filter(Boolean)
              .join(" · ")}
          </span>
        </p>
        {#if scene.hosting && !mine && !chair.bot}
          <button
            class="button plain"
            aria-label={t("lobby-make-host.spoken", { name: chair.name })}
            onclick={() => session.move({ type: "HandOver", chair: chair.id })}
          >
            {t("lobby-make-host")}
          </button>
        {:else if !scene.mine.length && !chair.bot && !session.sharedScreen}
          <button
            class="button"
            aria-label={t("lobby-claim.spoken", { name: chair.name })}
            onclick={() => session.move({ type: "AskForSeat", chair: chair.id })}
          >
            {t("lobby-claim")}
          </button>
        {/if}
        {#if guest || ((mine || scene.hosting) && (!chair.host || inCompany(scene)))}
          <button
            class="button"
            aria-label={t(mine ? "lobby-leave.spoken" : "lobby-remove.spoken", {
              name: chair.name,
            })}
            onclick={() =>
              guest ? (removing = chair.id) : session.move({ type: "Unseat", chair: chair.id })}
          >
            {mine ? t("lobby-leave") : t("lobby-remove")}
          </button>
        {/if}
      </div>
      {#if chair.captain}
        <p class="quiet">{introduction(chair.captain)}</p>
        {#if scene.hosting}
          <select
            aria-label={t("lobby-captain", { seat: seat + 1 })}
            bind:value={
              () => chair.captain,
              (captain) =>
                captain && session.send({ type: "ChooseCaptain", chair: chair.id, captain })
            }
          >
            {#each CAPTAINS as id (id)}
              <option value={id}>{t(`captain-${id}`)}</option>
            {/each}
          </select>
        {/if}
      {/if}
      {#if scene.settings.variant === "retribution" && theirs}
        <DeckChoice
          sets={scene.settings.sets}
          label={t("lobby-deck", { name: chair.name })}
          chosen={chair.deck}
          table={scene.code}
          onchange={(deck) => session.send({ type: "ChooseDeck", chair: chair.id, deck })}
        />
      {:else if scene.settings.choose_ships && theirs}
        <ShipChoice
          label={t("lobby-ship", { name: chair.name })}
          {faces}
          ship={chair.ship}
          onchange={(ship) => session.send({ type: "ChooseShip", chair: chair.id, ship })}
        />
      {/if}
    </li>
  {/each}
  {#each { length: scene.settings.seats - scene.chairs.length }, index (index)}
    <li class="chair quiet">{t("lobby-empty")}</li>
  {/each}
</ul>
{#if removing !== null}<RemoveGuest chair={removing} onclose={() => (removing = null)} />{/if}

<style>
  ul,
  li.stack {
    gap: 0.2rem;
  }
  li {
    padding-bottom: 0.2rem;
    border-bottom: 1px solid var(--rule);
  }
  .chair {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0 0.6rem;
    min-height: 44px;
  }
  p {
    flex: 1 1 3.5rem;
    min-width: 0;
  }
</style>
