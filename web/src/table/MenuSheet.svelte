<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { sound } from "../device/sound";
  import Invitation from "../ui/Invitation.svelte";
  import { allowNotifications, canNotify } from "../session/attention.svelte";
  import { getSession } from "../session/session.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import type { Preferences, Settings } from "../wire/types";
  import { ASKS, PACES, STOPS } from "../words/options";

  let { onclose }: { onclose: () => void } = $props();
  const session = getSession();
  const { scene } = $derived(session);
  const library = getLibrary();
  const own = $derived(session.latest.private);
  const company = $derived(scene.chairs.filter((chair) => !chair.bot).length > 1);
  let ticket = $state("");
  let notifying = $state(canNotify && Notification.permission === "granted");

  const prefer = (change: Partial<Preferences>) => session.prefer(change);

  function stopAt(stop: string, on: boolean) {
    const stops = Object.keys(STOPS) as Preferences["stops"];
    prefer({
      stops: stops.filter((each) => (each === stop ? on : own?.preferences.stops.includes(each))),
    });
  }
</script>

<Dialog title="Menu" {onclose}>
  <div class="row">
    {#if own?.can_take_back && !scene.lesson}
      <button
        class="button"
        onclick={() => session.move({ type: "Ask", motion: { type: "TakeBack" } })}
      >
        Take back my last move
      </button>
    {/if}
    {#if own && company && scene.stage === "playing"}
      <button class="button" onclick={() => session.move({ type: "SetAway", away: true })}>
        Let a bot stand in for me
      </button>
    {/if}
    <a class="button" href="/manual" target="_blank">Manual</a>
    <a class="button" href="/cards?sets={scene.cards}" target="_blank">All the cards</a>
    <a class="button" href="/">First page</a>
  </div>
  {#if scene.hosting}
    <label class="field">
      Pace
      <select
        value={session.latest.settings.pace}
        onchange={(event) =>
          session.send({ type: "SetPace", pace: event.currentTarget.value as Settings["pace"] })}
      >
        {#each Object.entries(PACES) as [pace, name] (pace)}<option value={pace}>
            {name}
          </option>{/each}
      </select>
    </label>
  {/if}
  <div class="row">
    <label class="check"><input type="checkbox" bind:checked={sound.value} />Sound</label>
    {#if canNotify && own && !notifying}
      <button class="button" onclick={async () => (notifying = await allowNotifications())}>
        Notify me of my move
      </button>
    {/if}
  </div>
  {#if own}
    <fieldset>
      <legend>Ask me about Interrupts</legend>
      {#each ASKS as [asks, words] (asks)}
        <label class="check">
          <input
            type="radio"
            name="asks"
            checked={own.preferences.asks === asks}
            onchange={() => prefer({ asks })}
          />{words}
        </label>
      {/each}
      {#each own.preferences.not_for as card (card)}
        <button
          class="button"
          onclick={() =>
            prefer({ not_for: own.preferences.not_for.filter((each) => each !== card) })}
        >
          Ask about {library.name(card)} again
        </button>
      {/each}
      {#each own.preferences.asks === "listed" ? Object.entries(STOPS) : [] as [stop, words] (stop)}
        <label class="check">
          <input
            type="checkbox"
            checked={own.preferences.stops.some((each) => each === stop)}
            onchange={(event) => stopAt(stop, event.currentTarget.checked)}
          />{words}
        </label>
      {/each}
      {#if company}
        <label class="check">
          <input
            type="checkbox"
            checked={own.preferences.patient}
            onchange={(event) => prefer({ patient: event.currentTarget.checked })}
          />
          Wait for my answer, not just a few seconds
        </label>
      {/if}
    </fieldset>
    <details
      ontoggle={async (event) =>
        (ticket = event.currentTarget.open
          ? ((await session.send({ type: "IssueTicket" }))?.ticket ?? "")
          : "")}
    >
      <summary>Move my seat to another device</summary>
      {#if ticket}
        <Invitation
          label="Open this there. It works once; keep it to yourself."
          link="{session.invite}#seat={ticket}"
        />
      {/if}
    </details>
  {/if}
  <details>
    <summary>Invite spectators, or put the table on a TV</summary>
    <div class="stack">
      <Invitation label="Link for spectators (table {scene.code})" link={session.invite} />
      <a href="/t/{scene.code}/screen" target="_blank">
        Open the shared screen, which shows no hand
      </a>
    </div>
  </details>
  <details>
    <summary>Fair dice</summary>
    <p>
      Every roll and shuffle follows from a secret seed, which is shown when the game ends. Its
      SHA-256 hash is <code>{scene.commitment}</code>.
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
