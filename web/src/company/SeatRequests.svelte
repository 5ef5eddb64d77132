<!-- Requests for a seat: for those who answer them, for whoever asked, and for whoever lost one. -->
<script lang="ts">
  import Countdown from "../session/Countdown.svelte";
  import { getSession } from "../session/session.svelte";
  import { absorbSecondTap } from "../ui/second-tap";
  import type { RequestView } from "../wire/types";
  import { isolated } from "../words/sentence";

  const session = getSession();
  const { requests, request, mine, displaced, chairs } = $derived(session.latest);
  const own = $derived(requests.find(({ id }) => id === request));
  const toAnswer = $derived(
    mine.length ? requests.filter(({ answered }) => !answered.includes(mine[0])) : [],
  );
  const DISPLACED = {
    removed: "The host has removed you from this table.",
    moved: "Your seat has moved to another device. This one is only watching.",
    given_away: "The table gave your seat to another device while you were away.",
  };
  let dismissed = $state(false);

  function answer({ id }: RequestView, aye: boolean) {
    absorbSecondTap();
    void session.send({ type: "Admit", request: id, aye });
  }

  let wasAsking = false;
  $effect(() => {
    if (wasAsking && !own && !mine.length) session.refusal = "The table did not let you in.";
    wasAsking = !!own;
  });

  function withdraw() {
    wasAsking = false;
    void session.send({ type: "AskForSeat", chair: null });
  }
</script>

{#each toAnswer as each (each.id)}
  {const name = $derived(isolated(chairs[each.seat].name))}
  {const yours = $derived(mine.includes(each.seat))}
  <div class="panel request" role="alert">
    {#if each.granted}<Countdown deadline={each.until} />{/if}
    <p>
      {#if each.name}
        <b>{isolated(each.name)} asks to take over from {name}.</b>
      {:else if yours}
        <b>Another device asks for your seat.</b> If you let it in, it has your hand for good.
      {:else}
        <b>Someone asks for {name}’s seat on another device.</b> They would see the hand, so be sure
        that it is {name}.
      {/if}
    </p>
    <button class={["button", { main: yours }]} onclick={() => answer(each, false)}>
      {yours ? "Keep my seat" : "Keep them out"}
    </button>
    <button class={["button", { main: !yours }]} onclick={() => answer(each, true)}>
      Let them in
    </button>
  </div>
{/each}
{#if own}
  <div class="panel request" role="alert">
    <Countdown deadline={own.until} />
    <p>
      {own.granted
        ? "The table agrees. The seat’s player has this long to object."
        : chairs.some((chair) => chair.connected)
          ? "You have asked for a seat. Waiting for the table."
          : "You have asked for a seat, but no player is here to let you in. Ask one to open the game."}
    </p>
    <a class="button plain" href="log?devices">I have a key</a>
    <button class="button" onclick={withdraw}>Never mind</button>
  </div>
{:else if displaced && !dismissed}
  <div class="panel request" role="alert">
    <p><b>{DISPLACED[displaced.why]}</b></p>
    <button class="button" onclick={() => (dismissed = true)}>All right</button>
  </div>
{/if}

<style>
  .request {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 0.3rem 0.5rem;
    padding: 0.5rem 0.7rem;
    border-color: var(--glow);
  }
  p {
    flex: 1 1 13rem;
    line-height: 1.15;
  }
</style>
