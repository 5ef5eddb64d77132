<script lang="ts">
  import type { Library } from "../cards/library";
  import WithLibrary from "../cards/WithLibrary.svelte";
  import Notifications from "../company/Notifications.svelte";
  import NetworkAccess from "../company/NetworkAccess.svelte";
  import SeatRequests from "../company/SeatRequests.svelte";
  import { cardsAddress, screenAddress } from "../friends/links";
  import Chat from "../journal/Chat.svelte";
  import Log from "../journal/Log.svelte";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import { getSession } from "../session/session.svelte";
  import Marked from "../ui/Marked.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import { playerName } from "../device/stored.svelte";
  import { HAS_SERVER, showing } from "../wire/connection";
  import { isByPost, isTimed } from "../words/options";
  import { titleOf } from "../words/titles";
  import Chairs from "./Chairs.svelte";
  import Strangers from "./Strangers.svelte";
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
  <Masthead title={t("lobby-title")}>
    {#if scene.scenario}<a href={scene.scenario.back}><bdi>{titleOf(scene.scenario)}</bdi></a>{/if}
  </Masthead>
  <SeatRequests />
  <div class="columns">
    <section class="panel stack" aria-labelledby="company">
      <h2 id="company">{t("lobby-company")}</h2>
      {#if !session.sharedScreen}
        <form
          onsubmit={(event) => {
            event.preventDefault();
            if (seat === undefined) void submitName();
          }}
        >
          <label class="field">
            {t("company-your-name")}
            <input
              maxlength="24"
              dir="auto"
              autocomplete="nickname"
              bind:value={name}
              onchange={() => seat !== undefined && submitName()}
            />
          </label>
          {#if seat === undefined}<button class="button main">{t("lobby-take-seat")}</button>{/if}
        </form>
      {/if}
      {#key session.refusals}<Chairs faces={library.catalogue.faces} />{/key}
      {#if scene.hosting}
        <div class="row">
          <button
            class="button"
            onclick={() => session.move({ type: "AddBot", chairs: scene.chairs.length })}
          >
            {t("lobby-add-bot")}
          </button>
          <button class="button main start" onclick={() => session.move({ type: "Start" })}>
            {t("lobby-start")}
          </button>
        </div>
      {:else}
        <p class="quiet">
          {t("lobby-host-starts")}
          {#if scene.chairs.some((chair) => chair.host && !chair.connected)}
            {t(
              scene.advertised && isByPost(scene.settings)
                ? "lobby-host-away-listed"
                : "lobby-host-away",
            )}
          {/if}
        </p>
      {/if}
      {#if seat !== undefined}
        <details>
          <summary>{t("lobby-sharing")}</summary>
          <form onsubmit={seatCompanion}>
            <label class="field">
              {t("lobby-sharing-name")} <input maxlength="24" dir="auto" bind:value={companion} />
            </label>
            <button class="button">{t("lobby-sharing-seat")}</button>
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
        <h2 id="invite">{t("lobby-invite")}</h2>
        <NetworkAccess bind:closed />
        <Invitation label={t("lobby-invite-link")} link={session.invite} />
        <div class="qr">
          {#if !closed && session.invite}
            <img
              {@attach showing(`${api.qrCode(scene.code)}?${encodeURIComponent(session.invite)}`)}
              alt={t("lobby-qr")}
              width="132"
              height="132"
            />
          {/if}
          <p>
            {#if HAS_SERVER}<Marked
                sentence={say(closed ? "lobby-type-code" : "lobby-scan-code", { code: scene.code })}
              >
                {#snippet code(text: string)}<b class="code" translate="no">{text}</b>{/snippet}
              </Marked>{:else}{t("friends-scan")}{/if}
            <a href={screenAddress(scene.code, session.invite)} target="_blank">
              {t("lobby-shared-screen")}
            </a>
          </p>
        </div>
        {#if HAS_SERVER && !scene.scenario}<Strangers />{/if}
      </section>
      <section class="panel stack" aria-labelledby="rules">
        <h2 id="rules">{t("lobby-game")}</h2>
        <p>
          <Marked sentence={say("lobby-cards", { sets: library.catalogue.name })}>
            {#snippet link(text: string)}
              <a href={cardsAddress(scene)} target="_blank"><bdi>{text}</bdi></a>
            {/snippet}
          </Marked>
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
