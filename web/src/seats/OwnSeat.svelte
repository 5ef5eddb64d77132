<!-- This seat's own corner of the table. -->
<script lang="ts">
  import Nameplate from "./Nameplate.svelte";
  import Piles from "./Piles.svelte";
  import { getSession } from "../session/session.svelte";
  import ShipAndCrew from "./ShipAndCrew.svelte";

  const session = getSession();
</script>

<div
  class={[
    "berth",
    { active: session.seat === session.view.attempter, seated: session.seat !== null },
  ]}
>
  {#if session.seat !== null}
    <section class="scrolls" aria-label="Your Ship">
      <div class="plate"><Nameplate seat={session.seat} /></div>
      <ShipAndCrew seat={session.seat} />
    </section>
  {/if}
  <div class="piles"><Piles /></div>
</div>

<style>
  .berth {
    --width: var(--crew-card);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1rem;
  }
  section {
    display: flex;
    flex: 1;
    align-items: flex-start;
    --gap: clamp(3px, 0.5vw, 0.5rem);
    gap: var(--gap);
    padding: 0.3rem;
    min-height: calc(var(--width) * 1.4 + 1.4rem);
  }
  .plate {
    flex: none;
    width: 4rem;
    padding: 0.2rem 0.3rem;
    border: 1px solid var(--brass-deep);
    border-radius: 8px;
    background: var(--deck);
    container-type: inline-size;
  }
  .active .plate {
    box-shadow:
      0 0 0 1px var(--brass),
      0 0 14px #e2b85f66;
  }
  .piles {
    display: none;
  }
  @media (min-width: 44rem) {
    .plate {
      width: 8.5rem;
      padding: 0.5rem;
    }
  }
  @media (min-width: 64rem) {
    .piles {
      --pile-card: 6vh;
      display: block;
      padding-right: 0.5rem;
    }
  }
</style>
