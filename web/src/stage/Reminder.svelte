<!-- A card's manual text has come up. The table waits while the players carry it out. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import type { Reminder } from "../wire/types";
  import { card, say, who } from "../words/sentence";

  let { reminder }: { reminder: Reminder } = $props();
  const session = getSession();
  const library = getLibrary();
  const { chairs, at_rest } = $derived(session.scene);
</script>

<div class="reminder panel stack" role="group" aria-label="Carry this out by hand">
  <p>
    <b><Words sentence={say`${card(reminder.card)}, for ${who(reminder.seat)}:`} /></b>
    <bdi>{library.face(reminder.card).text}</bdi>
  </p>
  {#if !at_rest}
    <p class="quiet">The table will stop for this once the present step is over.</p>
  {:else if session.seat !== null}
    <p class="quiet">Open any card to move, Ready or Exhaust it. To deal, discard or steal:</p>
    <div class="row">
      {#each chairs as chair, seat (chair.id)}
        <button class="button" onclick={() => session.open({ kind: "seat", seat })}>
          <bdi>{session.name(seat)}</bdi>
        </button>
      {/each}
      <button
        class="button main"
        onclick={() => session.send({ type: "CarriedOut", reminder: reminder.id })}
      >
        Done
      </button>
    </div>
  {/if}
</div>

<style>
  .reminder {
    gap: 0.4rem;
    padding: 0.6rem 0.8rem;
  }
  .row {
    flex-wrap: wrap;
  }
</style>
