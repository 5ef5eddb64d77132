<!-- The Interrupts in the air. The top one resolves first. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";
  import { say, who } from "../language/sentence";
  import { seatColour } from "../session/places";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import type { Stacked } from "../wire/types";

  let { stack }: { stack: Stacked[] } = $props();
  const session = getSession();
  const library = getLibrary();
</script>

<ol aria-label={t("stage-stack")}>
  {#each stack.toReversed() as { card, seat, cancelled }, depth (stack.length - depth)}
    <li
      class={{ cancelled, under: depth }}
      style:--seat={seatColour(seat)}
      style:z-index={stack.length - depth}
    >
      <button onclick={() => session.open({ kind: "card", card })}>
        <span class="player">
          <Words
            plain
            sentence={say(cancelled ? "stage-cancelled" : "stage-played-by", { who: who(seat) })}
          />
        </span>
        <span class="face"><Card id={card} /></span>
        <span class="words">
          <b>{library.name(card)}.</b> <span>{library.face(card).text}</span>
        </span>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 2px;
    min-width: 0;
  }
  li {
    position: relative;
    animation: land 0.35s ease-out;
  }
  button {
    display: block;
    width: 100%;
    min-height: 44px;
    padding: 0.25rem 0.5rem;
    border: 2px solid var(--seat);
    border-radius: 7px;
    background: var(--parchment);
    color: var(--ink);
    font-size: clamp(0.82rem, 4.8cqh, 1.05rem);
    line-height: 1.08;
  }
  .player {
    margin-right: 0.3em;
    padding: 0 0.35em;
    border-radius: 0.3em;
    background: #1a1208;
    color: var(--seat);
    font-weight: 700;
  }
  .face,
  .under .words span {
    display: none;
  }
  .cancelled .face {
    filter: grayscale(1);
  }
  .cancelled .words {
    text-decoration: line-through;
  }
  @container stage (width > 56rem) and (height > 19rem) {
    ol {
      --width: min(56cqh, 15rem);
      display: flex;
      flex-direction: row-reverse;
    }
    button {
      width: var(--width);
      padding: 0;
      border: 0;
      background: none;
    }
    .under {
      margin-right: calc(var(--width) * -0.62);
      rotate: -4deg;
    }
    .face {
      display: block;
      margin-top: 0.2rem;
      border-radius: 6%;
      box-shadow: 0 0 0 3px var(--seat);
    }
    .words {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      scale: 1.5;
      rotate: 8deg;
    }
  }
</style>
