<!-- The open log, with the decks, the promises and the chat. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import Piles from "../seats/Piles.svelte";
  import { getSession } from "../session/session.svelte";
  import Chat from "./Chat.svelte";
  import Ledger from "./Ledger.svelte";
  import Log from "./Log.svelte";

  const session = getSession();
</script>

<aside class="journal" aria-label={t("journal-title")}>
  <div class="piles"><Piles /></div>
  <Log />
  <Ledger />
  {#if session.scene.private}<Chat />{/if}
</aside>

<style>
  .journal {
    --width: 2.6rem;
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    height: 100%;
    min-height: 0;
    padding: 0.4rem 0.5rem;
    background: #0d1528;
  }
  @media (max-height: 30rem) {
    .piles {
      display: none;
    }
  }
</style>
