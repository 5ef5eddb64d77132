<script lang="ts">
  import { untrack } from "svelte";
  import { Library } from "../cards/library";
  import WithLibrary from "../cards/WithLibrary.svelte";
  import { showInTheAddress } from "../friends/links";
  import { t } from "../language/messages.svelte";
  import Alerts from "../session/Alerts.svelte";
  import { alertWhenAwaited } from "../session/attention.svelte";
  import Board from "../table/Board.svelte";
  import Dock from "../dock/Dock.svelte";
  import { Session, setSession } from "../session/session.svelte";
  import Notice from "../ui/Notice.svelte";
  import { connection } from "../wire/connection";
  import { Link } from "../wire/link";
  import { whileOnPage } from "../wire/navigation";
  import Hand from "../dock/Hand.svelte";
  import ShipOffer from "../lobby/ShipOffer.svelte";
  import { lessonTable } from "../device/stored.svelte";
  import Lobby from "../lobby/Lobby.svelte";

  let { code, sharedScreen }: { code: string; sharedScreen: boolean } = $props();
  const RETRY_MS = 2000;
  const CLOSING_DELAY_MS = 1800;
  const session = setSession(new Session());
  session.sharedScreen = untrack(() => sharedScreen);
  let fatal = $state("");

  session.link = untrack(
    () =>
      new Link(code, sharedScreen, {
        connected: (connected) => (session.connected = connected),
        message(message) {
          if (message.type === "Update") {
            connection.friend?.saw(message.scene);
            session.update(message);
          } else if (message.type === "History") session.recall(message.pages);
          else if (message.type === "Welcome") {
            session.invite = message.invite;
            session.skew = message.now - performance.now() / 1000;
          } else if (message.final || !session.scene) {
            fatal = session.worded(message.reason);
            if (message.final && lessonTable.value === code) lessonTable.value = "";
          } else session.refusal = session.worded(message.reason);
        },
      }),
  );
  alertWhenAwaited(session);

  const cards = $derived(session.scene?.cards);
  const over = $derived(session.scene?.stage === "over");

  let loaded: { key: string; library: Library } | null = $state.raw(null);
  const { signal } = whileOnPage();
  function loadCards(key: string) {
    Library.load(key).then(
      (library) => key === cards && ([loaded, session.library] = [{ key, library }, library]),
      () => setTimeout(() => !signal.aborted && key === cards && loadCards(key), RETRY_MS),
    );
  }
  $effect(() => {
    if (cards) loadCards(cards);
  });

  // A device with one seat has no curtain, so it needs one for when the other player leaves.
  let passing = $state(false);
  let sharing = false;
  $effect.pre(() => {
    const { mine = [], stage } = session.latest ?? {};
    if (sharing && mine.length === 1 && stage === "playing") passing = true;
    sharing = mine.length > 1;
  });

  function redeemTicket() {
    const ticket = new URLSearchParams(location.hash.slice(1)).get("seat");
    if (!ticket) return;
    history.replaceState(history.state, "", location.pathname);
    void session.send({ type: "Redeem", ticket });
  }

  $effect(() => {
    if (!cards) return;
    untrack(redeemTicket);
    showInTheAddress(session.invite);
  });

  $effect(() => {
    if (!over) return;
    const timer = setTimeout(() => (session.sheets = [{ kind: "finale" }]), CLOSING_DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onhashchange={redeemTicket} />

{#if fatal && !(cards && session.connected)}
  <Notice text={fatal} />
{:else if passing}
  <main class="page stack">
    <h1>{t("table-pass-device", { name: session.name(session.latest.mine[0]) })}</h1>
    <button class="button main" onclick={() => (passing = false)}>{t("table-show-hand")}</button>
  </main>
{:else}
  {#if loaded && !session.scene.view && !session.scene.chairs.some((chair) => chair.offered.length)}
    <!-- It stays while other cards load, so that nothing being typed or uploaded is lost. -->
    <Lobby library={loaded.library} />
  {:else if loaded && loaded.key === cards}
    {#key loaded}<WithLibrary library={loaded.library}>
        {#if session.scene.view}
          <Board>
            {#snippet dock()}<Dock />{/snippet}
            {#snippet hand()}{#if session.seat !== null}<Hand
                  seat={session.seat}
                  cards={session.view.hand}
                  label={t("table-hand")}
                />{/if}{/snippet}
          </Board>
        {:else}
          <ShipOffer />
        {/if}
      </WithLibrary>{/key}
  {/if}
  <Alerts />
{/if}
