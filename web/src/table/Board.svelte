<!-- The table's layout. A game and a replay differ only in what they put in the dock. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Sheets from "./Sheets.svelte";
  import OwnSeat from "../seats/OwnSeat.svelte";
  import Flights from "../stage/Flights.svelte";
  import Journal from "../journal/Journal.svelte";
  import Missions from "../missions/Missions.svelte";
  import Moments from "../stage/Moments.svelte";
  import Rivals from "../seats/Rivals.svelte";
  import Stage from "../stage/Stage.svelte";
  import TopBar from "./TopBar.svelte";

  let { dock }: { dock: Snippet } = $props();
</script>

<div class="board">
  <TopBar />
  <main>
    <div class="rivals"><Rivals /></div>
    <div class="missions"><Missions /><Moments /></div>
    <div class="berth"><OwnSeat /></div>
    <div class="dock">{@render dock()}</div>
    <div class="side">
      <div class="stage"><Stage /></div>
      <div class="journal"><Journal /></div>
    </div>
  </main>
</div>
<Flights />
<Sheets />

<style>
  .board {
    --hand-card: clamp(4.4rem, 10.5dvh, 7.2rem);
    --crew-card: clamp(44px, min(7.4dvh, 12.2vw), 4.8rem);
    --rival-card: clamp(2.2rem, 5.4dvh, 4.4rem);
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    min-height: 35rem;
  }
  main {
    display: grid;
    grid-template:
      "rivals" auto
      "journal" 46px
      "missions" minmax(3rem, 1fr)
      "stage" minmax(0, auto)
      "berth" auto
      "dock" auto / minmax(0, 1fr);
  }
  .side {
    display: contents;
  }
  .rivals {
    grid-area: rivals;
    padding: 0.3rem;
  }
  .missions,
  .stage {
    position: relative;
    display: grid;
    grid-area: missions;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
  .stage {
    grid-area: stage;
  }
  .berth {
    grid-area: berth;
  }
  .dock {
    grid-area: dock;
  }
  .journal {
    grid-area: journal;
    min-height: 0;
  }
  @media (min-width: 64rem) {
    .board {
      --hand-card: clamp(4.6rem, 23dvh - 5rem, 10rem);
      --crew-card: clamp(3.2rem, 15dvh - 3.4rem, 7.2rem);
      --rival-card: clamp(2.2rem, 14dvh - 3.6rem, 5rem);
    }
    main {
      grid-template:
        "rivals side" auto
        "missions side" minmax(5rem, 1fr)
        "berth side" auto
        "dock side" auto / minmax(0, 1fr) clamp(18rem, 23vw, 24rem);
    }
    .side {
      display: grid;
      grid-area: side;
      grid-template: "journal" minmax(11rem, 1fr) "stage" minmax(0, auto) / minmax(0, 1fr);
      min-height: 0;
      border-left: 1px solid var(--brass-deep);
      background: #0d1528;
    }
  }
</style>
