<script lang="ts">
  import { untrack } from "svelte";
  import { Library } from "../cards/library";
  import WithLibrary from "../cards/WithLibrary.svelte";
  import Alerts from "../session/Alerts.svelte";
  import { alertWhenAwaited } from "../session/attention.svelte";
  import Board from "../table/Board.svelte";
  import Dock from "../dock/Dock.svelte";
  import { Session, setSession } from "../session/session.svelte";
  import Notice from "../ui/Notice.svelte";
  import { Link } from "../wire/link";
  import Lobby from "../lobby/Lobby.svelte";

  let { code, sharedScreen }: { code: string; sharedScreen: boolean } = $props();
  const RETRY_MS = 2000;
  const CLOSING_DELAY_MS = 1800;
  const session = setSession(new Session());
  let fatal = $state("");

  session.link = untrack(
    () =>
      new Link(code, sharedScreen, {
        connected: (connected) => (session.connected = connected),
        message(message) {
          if (message.type === "Update") session.update(message);
          else if (message.type === "History") session.recall(message.pages);
          else if (message.type === "Welcome") {
            session.invite = message.invite;
            session.skew = message.now - Date.now() / 1000;
          } else if (message.final || !session.scene) fatal = message.text;
          else session.refusal = message.text;
        },
      }),
  );
  alertWhenAwaited(session);

  const cards = $derived(session.scene?.cards);
  const over = $derived(session.scene?.stage === "over");

  async function loadCards(key: string): Promise<{ key: string; library: Library }> {
    return Library.load(key).then(
      (library) => ({ key, library }),
      async () => {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        return loadCards(key);
      },
    );
  }

  function redeemTicket() {
    const ticket = new URLSearchParams(location.hash.slice(1)).get("seat");
    if (!ticket) return;
    history.replaceState(null, "", location.pathname);
    void session.send({ type: "Redeem", ticket });
  }

  $effect(() => {
    if (cards) untrack(redeemTicket);
  });

  $effect(() => {
    if (!over) return;
    const timer = setTimeout(() => (session.sheets = [{ kind: "closing" }]), CLOSING_DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onhashchange={redeemTicket} />

{#if fatal && !(cards && session.connected)}
  <Notice text={fatal} />
{:else}
  {#if cards}
    {#await loadCards(cards) then { key, library }}
      {#key library}<WithLibrary {library}>
          {#if session.scene.view && session.scene.cards === key}
            <Board>{#snippet dock()}<Dock />{/snippet}</Board>
          {:else if !session.scene.view}
            <Lobby {sharedScreen} />
          {/if}
        </WithLibrary>{/key}
    {/await}
  {/if}
  <Alerts />
{/if}
