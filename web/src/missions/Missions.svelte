<script lang="ts">
  import Mission from "./Mission.svelte";
  import { getSession } from "../session/session.svelte";

  const session = getSession();

  function reveal(missions: HTMLElement) {
    if (!session.topic) return;
    const open = missions.querySelector(".lit") ?? missions.querySelector(".aided");
    open?.scrollIntoView({ block: "nearest" });
  }
</script>

<section class="missions scrolls" aria-label="Missions" data-place="missions" {@attach reveal}>
  {#each session.view.mission_rows as row, number (number)}
    <ul>
      {#each row as card, index (`${card}${index}`)}<li><Mission {card} /></li>{/each}
    </ul>
  {:else}
    <p class="quiet">No Missions are on the table. The Catalyst deck will bring more.</p>
  {/each}
</section>

<style>
  .missions {
    display: flex;
    flex-direction: column;
    justify-content: safe center;
    gap: 0.45rem;
    min-height: 0;
    padding: 0.35rem;
    scroll-padding: 0.5rem;
  }
  ul {
    display: grid;
    flex: none;
    grid-auto-rows: 4.6rem;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.45rem;
  }
  p {
    text-align: center;
  }
  @media (min-width: 44rem) {
    ul {
      flex: 1 0 4.2rem;
      grid-auto-rows: minmax(0, 1fr);
      grid-template-columns: repeat(auto-fit, calc(25% - 0.35rem));
      justify-content: center;
      max-height: min(9.5rem, 12.5vw);
    }
  }
</style>
