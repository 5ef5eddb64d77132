<!-- The log, the ledger and the chat: a column on a laptop, two lines that unfold on a phone. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import Icon from "../art/Icon.svelte";
  import Card from "../cards/Card.svelte";
  import Chat from "./Chat.svelte";
  import Ledger from "./Ledger.svelte";
  import Log from "./Log.svelte";
  import Piles from "../seats/Piles.svelte";
  import { getSession } from "../session/session.svelte";

  const session = getSession();
  const roomy = new MediaQuery("min-width: 64rem");
  let unfolded = $state(false);
  const folded = $derived(!roomy.current && !unfolded);
</script>

<svelte:window
  onkeydown={(event) => event.key === "Escape" && !session.sheets.length && (unfolded = false)}
/>

<div class={["journal", { folded, sheet: !roomy.current && unfolded }]}>
  {#if !roomy.current}
    <div class="tools">
      {#if unfolded}<Piles />{/if}
      <button
        class="button"
        aria-label="Log, decks and chat"
        aria-expanded={unfolded}
        onclick={() => (unfolded = !unfolded)}
      >
        <Icon name={unfolded ? "close" : "log"} />
      </button>
    </div>
  {/if}
  <Log {folded} />
  {#if !folded}
    <Ledger />
    {#if session.scene.private}<Chat />{/if}
  {/if}
  {#if session.peek && roomy.current && !session.sheets.length}<div class="peek">
      <Card id={session.peek} />
    </div>{/if}
</div>

<style>
  .journal {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    height: 100%;
    padding: 0.4rem 0.6rem;
    background: #0d1528;
  }
  .folded {
    flex-direction: row-reverse;
    align-items: center;
    padding: 0 0.4rem 0 0.6rem;
  }
  .sheet {
    position: fixed;
    z-index: 5;
    inset: 3rem 0 0;
    height: auto;
    border-top: 2px solid var(--brass-deep);
  }
  .tools {
    display: flex;
    align-items: flex-start;
    justify-content: space-between;
  }
  .button {
    padding: 0;
    font-size: 1.2rem;
  }
  .peek {
    position: absolute;
    inset: 0.5rem 0.8rem auto;
    pointer-events: none;
  }
</style>
