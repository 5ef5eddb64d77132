<script lang="ts">
  import type { Library } from "../cards/library";
  import WithLibrary from "../cards/WithLibrary.svelte";
  import Notifications from "../company/Notifications.svelte";
  import NetworkAccess from "../company/NetworkAccess.svelte";
  import SeatRequests from "../company/SeatRequests.svelte";
  import Chat from "../journal/Chat.svelte";
  import Log from "../journal/Log.svelte";
  import { getSession } from "../session/session.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import { playerName } from "../device/stored.svelte";
  import { isTimed } from "../words/options";
  import Chairs from "./Chairs.svelte";
  import Invitation from "../ui/Invitation.svelte";
  import Options from "../setup/Options.svelte";
  import * as api from "../wire/routes";

  let { library }: { library: Library } = $props();
  const session = getSession();
  const { scene } = $derived(session);
  const seat = $derived(scene.mine.at(0));
  let name = $state(
    session.scene.mine.length ? session.name(session.scene.mine[0]) : playerName.value,
  );
  let closed = $state(false);
  let companion = $state("");

  async function submitName() {
    const sent = await session.send(
      seat === undefined
        ? { type: "Sit", name, another: false }
        : { type: "Rename", chair: scene.chairs[seat].id, name },
    );
    if (sent) playerName.value = name;
    if (seat !== undefined) name = scene.chairs[seat].name;
  }

  async function seatCompanion(event: SubmitEvent) {
    event.preventDefault();
    if (await session.send({ type: "Sit", name: companion, another: true })) companion = "";
  }
</script>

<main class="page stack">
  <Masthead title="Before you sail">
    {#if scene.scenario}<a href={scene.scenario.back}><bdi>{scene.scenario.title}</bdi></a>{/if}
  </Masthead>
  <SeatRequests />
  <div class="columns">
    <section class="panel stack" aria-labelledby="company">
      <h2 id="company">The company</h2>
      {#if !session.sharedScreen}
        <form
          onsubmit={(event) => {
            event.preventDefault();
            if (seat === undefined) void submitName();
          }}
        >
          <label class="field">
            Your name
            <input
              maxlength="24"
              dir="auto"
              autocomplete="nickname"
              bind:value={name}
              onchange={() => seat !== undefined && submitName()}
            />
          </label>
          {#if seat === undefined}<button class="button main">Take a seat</button>{/if}
        </form>
      {/if}
      {#key session.refusals}<Chairs faces={library.catalogue.faces} />{/key}
      {#if scene.hosting}
        <div class="row">
          <button
            class="button"
            onclick={() => session.move({ type: "AddBot", chairs: scene.chairs.length })}
          >
            Add a bot
          </button>
          <button class="button main start" onclick={() => session.move({ type: "Start" })}>
            Start game
          </button>
        </div>
      {:else}
        <p class="quiet">
          The host will start the game.
          {#if scene.chairs.some((chair) => chair.host && !chair.connected)}
            They are not connected, so someone who is seated will take over within a minute.
          {/if}
        </p>
      {/if}
      {#if seat !== undefined}
        <details>
          <summary>Someone is sharing this device</summary>
          <form onsubmit={seatCompanion}>
            <label class="field">
              Who? <input maxlength="24" dir="auto" bind:value={companion} />
            </label>
            <button class="button">Seat them</button>
          </form>
        </details>
      {/if}
      {#if session.story.length}<div class="talk">
          {#key library}<WithLibrary {library}><Log /></WithLibrary>{/key}
        </div>{/if}
      {#if scene.private}<Chat />{/if}
    </section>
    <div class="stack">
      <section class="panel stack" aria-labelledby="invite">
        <h2 id="invite">Bring friends</h2>
        <NetworkAccess bind:closed />
        <Invitation label="Invite link" link={session.invite} />
        <div class="qr">
          {#if !closed}
            <img
              src="{api.qrCode(scene.code)}?{encodeURIComponent(session.invite)}"
              alt="QR code of this table’s address"
              width="132"
              height="132"
            />
          {/if}
          <p>
            {closed ? "Type" : "Scan this, or type"} the code <b class="code">{scene.code}</b> on
            the first page.
            <a href="t/{scene.code}/screen" target="_blank">Open on a TV</a>
          </p>
        </div>
      </section>
      <section class="panel stack" aria-labelledby="rules">
        <h2 id="rules">The game</h2>
        <p>
          Cards: <a href="cards?sets={scene.cards}" target="_blank">
            <bdi>{library.catalogue.name}</bdi>
          </a>
        </p>
        {#key session.refusals}<Options
            company
            settings={scene.settings}
            mostSeats={scene.most_seats}
            disabled={!scene.hosting}
            onchange={(settings) => session.configure(settings)}
          />{/key}
        {#if scene.private && !isTimed(scene.settings)}<Notifications />{/if}
      </section>
    </div>
  </div>
</main>

<style>
  main {
    max-width: 64rem;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    align-items: start;
    gap: 0.7rem;
  }
  section {
    padding: 0.9rem;
  }
  form {
    display: flex;
    align-items: flex-end;
    gap: 0.4rem;
  }
  .start {
    flex: 1;
  }
  .talk {
    display: flex;
    max-height: 9rem;
  }
  .qr {
    display: flex;
    align-items: center;
    gap: 0.9rem;
  }
  img {
    flex: none;
    border-radius: 6px;
  }
  .code {
    display: block;
    color: var(--brass);
    font-size: 1.7rem;
    letter-spacing: 0.12em;
  }
</style>
