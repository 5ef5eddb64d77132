<script lang="ts">
  import Notifications from "../company/Notifications.svelte";
  import NetworkAccess from "../company/NetworkAccess.svelte";
  import StandingOrders from "../company/StandingOrders.svelte";
  import { sound } from "../device/sound";
  import { cardsAddress, screenAddress, ticketLink } from "../friends/links";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import DeviceLink from "../player/DeviceLink.svelte";
  import { inCompany } from "../session/playback.svelte";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import { CLOCK_CHOICES, PACE_CHOICES } from "../setup/settings";
  import Dialog from "../ui/Dialog.svelte";
  import Invitation from "../ui/Invitation.svelte";
  import Marked from "../ui/Marked.svelte";
  import { HAS_SERVER } from "../wire/connection";
  import type { Motion, Settings } from "../wire/types";
  import { takeBackLabel } from "../words/votes";
  import Stops from "./Stops.svelte";

  let { onclose }: { onclose: () => void } = $props();
  const session = getSession();
  const { scene } = $derived(session);
  const own = $derived(session.latest.private);
  const company = $derived(inCompany(scene));
  const playing = $derived(!!own && scene.stage === "playing" && !scene.lesson);
  let ticket = $state("");
  let linking = $state(false);
  let inviting = $state(false);

  const ask = (motion: Motion) => session.move({ type: "Ask", motion });
</script>

<Dialog title={t("table-menu")} {onclose}>
  <div class="row">
    {#if playing && own?.last_move}
      {const move = $derived(own.last_move)}
      <button class="button" onclick={() => ask({ type: "TakeBack", move: move.version })}>
        <span>
          <Words plain sentence={takeBackLabel(move)} />
          {#if own.chance_since && !company && !scene.practice}{t("table-take-back-practice")}{/if}
        </span>
      </button>
    {/if}
    {#if playing && company}
      <button class="button" onclick={() => session.move({ type: "SetAway", away: true })}>
        {t("table-stand-in")}
      </button>
    {/if}
    <a class="button" href="manual" target="_blank">{t("table-manual")}</a>
    <a class="button" href={cardsAddress(scene)} target="_blank">{t("table-all-cards")}</a>
    <a class="button" href="./">{t("table-first-page")}</a>
    {#if playing}
      <button class="button" onclick={() => session.open({ kind: "leave" })}>
        {t("company-leave")}
      </button>
    {/if}
  </div>
  {#key session.refusals}
    <div class="row">
      {#if scene.hosting}
        <label class="field">
          {t("table-pace")}
          <select
            value={session.latest.settings.pace}
            onchange={(event) =>
              session.send({
                type: "SetPace",
                pace: event.currentTarget.value as Settings["pace"],
              })}
          >
            {#each PACE_CHOICES as pace (pace)}<option value={pace}>
                {t(`option-pace-${pace}`)}
              </option>{/each}
          </select>
        </label>
      {/if}
      {#if playing && company}
        <label class="field whole">
          {t("table-clock")}
          <select
            bind:value={() => scene.settings.clock, (clock) => ask({ type: "ChangeClock", clock })}
          >
            {#each CLOCK_CHOICES as clock (clock)}<option value={clock}>
                {t(`option-clock-${clock}`)}
              </option>{/each}
          </select>
        </label>
      {/if}
    </div>{/key}
  <div class="row">
    <label class="check">
      <input type="checkbox" bind:checked={sound.value} />{t("table-sound")}
    </label>
    {#if own && company}<Notifications />{/if}
  </div>
  {#if own}
    {#key session.refusals}
      {#if company}<StandingOrders />{/if}
      <Stops {own} {company} />
    {/key}
    {#if HAS_SERVER}
      <details bind:open={linking}>
        <summary>{t("table-devices")}</summary>
        {#if linking}<DeviceLink table={scene.code} />{/if}
      </details>{/if}
    <details
      ontoggle={async (event) =>
        (ticket = event.currentTarget.open
          ? ((await session.send({ type: "IssueTicket" }))?.ticket ?? "")
          : "")}
    >
      <summary>{t("table-ticket")}</summary>
      {#if ticket}
        <p>{t("table-ticket.meaning")}</p>
        <NetworkAccess />
        <Invitation label={t("table-ticket.link")} link={ticketLink(session.invite, ticket)} />
      {/if}
    </details>
  {/if}
  <details bind:open={inviting}>
    <summary>{t("table-invite")}</summary>
    <div class="stack">
      {#if inviting}<NetworkAccess />{/if}
      <Invitation
        label={HAS_SERVER ? t("table-invite.link", { code: scene.code }) : t("friends-link")}
        link={session.invite}
      />
      <a href={screenAddress(scene.code, session.invite)} target="_blank">
        {t("table-shared-screen")}
      </a>
    </div>
  </details>
  <details>
    <summary>{t("table-dice")}</summary>
    <p>
      {t(scene.scenario?.sealed_until ? "table-dice-seed-sealed" : "table-dice-seed")}
      <Marked sentence={say("table-dice-hash", { hash: scene.commitment })}>
        {#snippet code(hash: string)}<code translate="no">{hash}</code>{/snippet}
      </Marked>
    </p>
  </details>
</Dialog>

<style>
  details {
    margin-top: -0.7rem;
  }
  code {
    overflow-wrap: anywhere;
    font-size: 0.85em;
  }
</style>
