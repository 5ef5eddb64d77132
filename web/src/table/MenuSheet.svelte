<script lang="ts">
  import Notifications from "../company/Notifications.svelte";
  import NetworkAccess from "../company/NetworkAccess.svelte";
  import StandingOrders from "../company/StandingOrders.svelte";
  import { sound } from "../device/sound";
  import DeviceLink from "../player/DeviceLink.svelte";
  import { inCompany } from "../session/playback.svelte";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Invitation from "../ui/Invitation.svelte";
  import type { Motion, Settings } from "../wire/types";
  import { CLOCKS, PACES } from "../words/options";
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

<Dialog title="Menu" {onclose}>
  <div class="row">
    {#if playing && own?.last_move}
      {const move = $derived(own.last_move)}
      <button class="button" onclick={() => ask({ type: "TakeBack", move: move.version })}>
        <span>
          <Words plain sentence={takeBackLabel(move)} />
          {#if own.chance_since && !company && !scene.practice}(makes this a practice game){/if}
        </span>
      </button>
    {/if}
    {#if playing && company}
      <button class="button" onclick={() => session.move({ type: "SetAway", away: true })}>
        Let a bot stand in for me
      </button>
    {/if}
    <a class="button" href="manual" target="_blank">Manual</a>
    <a class="button" href="cards?sets={scene.cards}" target="_blank">All the cards</a>
    <a class="button" href="./">First page</a>
    {#if playing}
      <button class="button" onclick={() => session.open({ kind: "leave" })}>
        Leave this game
      </button>
    {/if}
  </div>
  {#key session.refusals}
    <div class="row">
      {#if scene.hosting}
        <label class="field">
          Pace
          <select
            value={session.latest.settings.pace}
            onchange={(event) =>
              session.send({
                type: "SetPace",
                pace: event.currentTarget.value as Settings["pace"],
              })}
          >
            {#each Object.entries(PACES) as [pace, name] (pace)}<option value={pace}>
                {name}
              </option>{/each}
          </select>
        </label>
      {/if}
      {#if playing && company}
        <label class="field">
          Clock, changed by vote
          <select
            bind:value={() => scene.settings.clock, (clock) => ask({ type: "ChangeClock", clock })}
          >
            {#each Object.entries(CLOCKS) as [clock, name] (clock)}<option value={clock}>
                {name}
              </option>{/each}
          </select>
        </label>
      {/if}
    </div>{/key}
  <div class="row">
    <label class="check"><input type="checkbox" bind:checked={sound.value} />Sound</label>
    {#if own && company}<Notifications />{/if}
  </div>
  {#if own}
    {#key session.refusals}
      {#if company}<StandingOrders />{/if}
      <Stops {own} {company} />
    {/key}
    <details bind:open={linking}>
      <summary>Play on my other devices too</summary>
      {#if linking}<DeviceLink table={scene.code} />{/if}
    </details>
    <details
      ontoggle={async (event) =>
        (ticket = event.currentTarget.open
          ? ((await session.send({ type: "IssueTicket" }))?.ticket ?? "")
          : "")}
    >
      <summary>Move my seat to another device</summary>
      {#if ticket}
        <p>This is for a borrowed device. It gets this one seat, and nothing else of yours.</p>
        <NetworkAccess />
        <Invitation
          label="Open this there within 15 minutes. It works once; keep it to yourself."
          link="{session.invite}#seat={ticket}"
        />
      {/if}
    </details>
  {/if}
  <details bind:open={inviting}>
    <summary>Invite others, or put the table on a TV</summary>
    <div class="stack">
      {#if inviting}<NetworkAccess />{/if}
      <Invitation
        label="Link to watch, or to ask for a seat (table {scene.code})"
        link={session.invite}
      />
      <a href="t/{scene.code}/screen" target="_blank">
        Open the shared screen, which shows no hand
      </a>
    </div>
  </details>
  <details>
    <summary>Fair dice</summary>
    <p>
      {#if scene.scenario?.sealed_until}
        Every roll and shuffle follows from a secret seed, which is shown once this voyage’s date is
        over everywhere.
      {:else}
        Every roll and shuffle follows from a secret seed, which is shown when the game ends.
      {/if}
      Its SHA-256 hash is <code>{scene.commitment}</code>.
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
