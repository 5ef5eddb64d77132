<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { adviceText } from "../words/coaching";
  import { PHASES } from "../words/glossary";
  import { getSession } from "../session/session.svelte";

  const session = getSession();
  const playing = $derived(session.scene.stage === "playing" && session.scene.private);

  async function hint() {
    const answer = await session.send({ type: "Hint" });
    if (answer?.advice) session.advice = adviceText(answer.advice, session.topic ?? "open_trading");
  }
</script>

<header>
  <h1><a href="/">Twisted Skies</a></h1>
  <button class="track" onclick={() => session.open({ kind: "phases" })}>
    <span class="round">Round {session.view.round}{session.view.clockwise ? "" : " ↺"}</span>
    <span class="phases">
      {#each Object.entries(PHASES) as [phase, [name]] (phase)}
        <span class="phase" aria-current={phase === session.view.phase ? "step" : undefined}>
          <span>{name}</span>
        </span>
      {/each}
    </span>
  </button>
  {#if playing}
    <button class="button" onclick={hint}>
      <Icon name="hint" /><span class="word">Hint</span>
    </button>
  {/if}
  {#if session.link}
    <button class="button" onclick={() => session.open({ kind: "menu" })}>
      <Icon name="menu" /><span class="word">Menu</span>
    </button>
  {/if}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    padding: 2px 0.4rem;
    border-bottom: 1px solid var(--brass-deep);
    background: var(--night);
  }
  h1 {
    font-size: 1.4rem;
    white-space: nowrap;
  }
  a {
    text-decoration: none;
  }
  .track {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.6rem;
    min-width: 0;
    min-height: 44px;
    white-space: nowrap;
  }
  .round {
    color: var(--mist);
    font-size: 0.9rem;
  }
  .phases {
    display: flex;
    align-items: center;
    gap: 3px;
    min-width: 0;
  }
  .phase {
    padding: 0.15rem 0.55rem;
    border: 1px solid var(--rule);
    border-radius: 1rem;
    color: var(--mist);
    font-size: 0.9rem;
  }
  [aria-current] {
    overflow: hidden;
    border-color: #f6dc9c;
    background: var(--brass);
    box-shadow: 0 0 10px #e2b85f88;
    color: var(--ink);
    font-weight: 700;
    text-overflow: ellipsis;
  }
  @media (min-width: 44rem) {
    .track {
      justify-content: center;
    }
  }
  @media (max-width: 76rem) {
    .phase:not([aria-current]) {
      flex: none;
      width: 7px;
      height: 7px;
      padding: 0;
      border-color: var(--brass-deep);
    }
    .phase:has(~ [aria-current]) {
      background: var(--brass-deep);
    }
    .phase:not([aria-current]) span {
      display: none;
    }
  }
  @media (max-width: 44rem) {
    h1,
    .word {
      position: absolute;
      clip-path: inset(50%);
    }
    h1 {
      pointer-events: none;
    }
    .button {
      padding: 0;
      font-size: 1.3rem;
    }
    .track {
      gap: 0.4rem;
    }
  }
</style>
