<!-- The table has met an error in the game or in a bot. -->
<script lang="ts">
  import { getSession } from "../session/session.svelte";
  import * as api from "../wire/routes";

  const session = getSession();
  const { fault, code, hosting } = $derived(session.scene);
  const answer = (give_up: boolean) => session.send({ type: "AfterFault", give_up });
</script>

<div class="fault panel stack" role="group" aria-label="Error at this table">
  {#if fault === "halted"}
    <p><b>Something went wrong at this table, so it has stopped.</b></p>
    <p class="quiet">
      The game file shows every hand, so it can be downloaded only if the host ends the game.
    </p>
    {#if session.seat !== null}
      <div class="row">
        <button class="button main" onclick={() => answer(false)}>Play on</button>
        {#if hosting}
          <button class="button" onclick={() => answer(true)}>End it, and get the game file</button>
        {/if}
      </div>
    {/if}
  {:else}
    <p><b>The host ended this game after an error.</b></p>
    <div class="row">
      <a class="button main" href={api.gameFile(code)} download>Download the game file</a>
    </div>
  {/if}
</div>

<style>
  .fault {
    gap: 0.4rem;
    padding: 0.6rem 0.8rem;
  }
  .row {
    flex-wrap: wrap;
  }
</style>
