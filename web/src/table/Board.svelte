<!-- The table's layout. A game and a replay differ only in their dock and their hands. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { getLibrary } from "../cards/library";
  import Journal from "../journal/Journal.svelte";
  import OwnSeat from "../seats/OwnSeat.svelte";
  import Rivals from "../seats/Rivals.svelte";
  import { getSession } from "../session/session.svelte";
  import { followDraft } from "../session/verdict.svelte";
  import Briefing from "../stage/Briefing.svelte";
  import Coach from "../stage/Coach.svelte";
  import Flights from "../stage/Flights.svelte";
  import Stage from "../stage/Stage.svelte";
  import Peek from "./Peek.svelte";
  import Sheets from "./Sheets.svelte";
  import TopBar from "./TopBar.svelte";

  let { dock, hand }: { dock: Snippet; hand?: Snippet } = $props();
  const session = getSession();
  session.playback.emperors = getLibrary().catalogue.emperors;
  followDraft(session);
  let logOpen = $state(false);

  function escape(event: KeyboardEvent) {
    if (event.key !== "Escape" || session.sheets.length) return;
    if (session.held || session.draft || session.warning) session.putDown();
    else logOpen = false;
  }
</script>

<svelte:window onkeydown={escape} />

<div
  class={["board", { logOpen, teaching: session.scene.lesson, watching: session.seat === null }]}
>
  <div class="top"><TopBar bind:logOpen /></div>
  <main>
    <div class="rivals">
      {#if session.scene.scenario}<Briefing scenario={session.scene.scenario} />{/if}
      {#if session.scene.lesson}<Coach lesson={session.scene.lesson} />{/if}<Rivals />
    </div>
    <div class="stage"><Stage /><Peek /></div>
    {#if session.seat !== null}<div class="own"><OwnSeat seat={session.seat} /></div>{/if}
    <div class="dock">{@render dock()}</div>
    <div class="hand">{@render hand?.()}</div>
    {#if logOpen}<div class="journal"><Journal /></div>{/if}
  </main>
</div>
<Flights />
<Sheets />

<style>
  /* A phone held upright. */
  .board {
    --hand-card: clamp(3.8rem, 10.4dvh, 7.2rem);
    --crew-card: clamp(3rem, 10dvh, 7.2rem);
    --dock-height: 4.5rem;
    --question-size: 1rem;
    --answer-size: 0.98rem;
    --answers-grow: 1;
    display: grid;
    grid-template:
      "top" auto "rivals" auto "stage" minmax(0, 1fr)
      "own" auto "dock" auto "hand" auto / minmax(0, 1fr);
    height: 100dvh;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    overflow: clip;
  }
  main {
    display: contents;
  }
  .top {
    grid-area: top;
  }
  .rivals {
    grid-area: rivals;
  }
  @media (max-height: 48rem) {
    .teaching .rivals :global(.keywords) {
      display: none;
    }
  }
  @media (max-height: 40rem) and (max-aspect-ratio: 1.3) {
    .board:has(:global(.cover)) .rivals :global(.keywords) {
      display: none;
    }
  }
  .stage {
    position: relative;
    grid-area: stage;
    min-height: 0;
  }
  .own {
    grid-area: own;
  }
  .dock {
    grid-area: dock;
  }
  .hand {
    grid-area: hand;
    align-content: center;
    min-width: 0;
    background: #0d1528;
  }
  .journal {
    z-index: 7;
    grid-area: rivals / rivals / own / own;
    min-height: 0;
    contain: size;
  }
  @media (min-width: 44rem) and (min-height: 44rem) {
    .board {
      --rival-cards: block;
      --rival-card: clamp(2.75rem, 5.6dvh, 4.4rem);
      --keyword-rows: 1.9rem;
    }
  }
  @media (min-width: 44rem) {
    .board {
      --dock-height: 3.3rem;
      --question-size: 1.25rem;
      --answer-size: 1.06rem;
      --answers-grow: 0;
    }
  }
  /* A laptop: the Ship and the hand share the bottom row. */
  @media (min-width: 60rem) and (min-aspect-ratio: 1) {
    .board {
      --hand-card: clamp(5rem, 14.2dvh, 10rem);
      --crew-card: clamp(4.4rem, 14.2dvh, 9rem);
      grid-template:
        "top top top" auto
        "rivals rivals journal" auto
        "stage stage journal" minmax(0, 1fr)
        "dock dock journal" auto
        "own hand hand" auto / minmax(0, 47fr) minmax(0, 53fr) 0;
    }
    .logOpen {
      grid-template-columns: minmax(0, 47fr) minmax(0, 30fr) minmax(18rem, 23fr);
    }
    .watching .hand {
      grid-column: 1 / -1;
    }
    .journal {
      grid-area: journal;
      border-left: 1px solid var(--brass-deep);
    }
  }
  /* A phone on its side, a short window, or a zoomed page: two columns. */
  @media (max-height: 34rem) and (min-aspect-ratio: 1.3) {
    .board {
      --hand-card: clamp(3.5rem, 17dvh, 7.2rem);
      --crew-card: clamp(2.9rem, 15.5dvh, 7.2rem);
      --dock-height: 4.5rem;
      --question-size: 1rem;
      --answer-size: 0.95rem;
      --answers-grow: 1;
      --keyword-rows: 0.8rem;
      grid-template:
        "rivals top" auto
        "rivals own" 2rem
        "stage own" minmax(0, auto)
        "stage dock" minmax(min-content, 1fr)
        "stage hand" auto / minmax(0, 52fr) minmax(0, 48fr);
    }
    .own {
      min-height: 0;
      overflow: hidden;
    }
    .dock {
      display: grid;
    }
    .watching .hand {
      grid-column: auto;
    }
    .journal {
      grid-area: rivals / rivals / stage / stage;
    }
  }
</style>
