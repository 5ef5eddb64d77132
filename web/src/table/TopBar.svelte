<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { mustVote } from "../dock/voting";
  import Log from "../journal/Log.svelte";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import { getSession } from "../session/session.svelte";
  import Marked from "../ui/Marked.svelte";
  import { PHASE_ORDER } from "../words/glossary";

  let { logOpen = $bindable() }: { logOpen: boolean } = $props();
  const session = getSession();
  const { scene, view } = $derived(session);
  let thinking = $state(false);

  async function hint() {
    thinking = true;
    await session.askForHint();
    thinking = false;
  }
</script>

<header>
  <h1><a href="./">{t("common-title")}</a></h1>
  <button class="track" onclick={() => session.open({ kind: "phases" })}>
    <span>
      <Marked
        sentence={say("table-round", {
          round: view.round,
          reversed: view.clockwise ? "" : " ↺",
          phase: t(`common-phase-${view.phase}`),
        })}
      >
        {#snippet wide(text: string)}<span class="phase">{text}</span>{/snippet}
      </Marked>
    </span>
    <span class="steps" aria-hidden="true">
      {#each PHASE_ORDER as phase (phase)}<span class={{ now: phase === view.phase }}></span>{/each}
    </span>
  </button>
  {#if scene.practice}<span class="practice" title={t("table-practice.meaning")}>
      {t("table-practice")}
    </span>{/if}
  <div class="latest">
    {#if !logOpen}<Log folded />{/if}
  </div>
  <button
    class="button"
    aria-label={t("table-log.spoken")}
    aria-expanded={logOpen}
    onclick={() => (logOpen = !logOpen)}
  >
    <Icon name={logOpen ? "close" : "log"} /><span class="word">{t("table-log")}</span>
  </button>
  <!-- A hint could only contradict a lesson's coach, and is the wrong answer to a puzzle. -->
  {#if scene.stage === "playing" && scene.private && !scene.lesson && scene.scenario?.kind !== "puzzle"}
    <button
      class="button"
      aria-label={t("table-hint")}
      disabled={thinking || mustVote(scene)}
      onclick={hint}
    >
      <Icon name="hint" /><span class="word">{t("table-hint")}</span>
    </button>
  {/if}
  {#if session.link}
    <button
      class="button"
      aria-label={t("table-menu")}
      onclick={() => session.open({ kind: "menu" })}
    >
      <Icon name="menu" /><span class="word">{t("table-menu")}</span>
    </button>
  {/if}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    height: 100%;
    padding: 1px 0.25rem 1px 0.5rem;
    border-bottom: 1px solid var(--brass-deep);
    background: #0b1222cc;
    container-type: inline-size;
  }
  h1 {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  h1 a {
    text-decoration: none;
  }
  .track {
    display: grid;
    flex: none;
    align-content: center;
    gap: 3px;
    min-width: 44px;
    min-height: 44px;
    font-size: 0.85rem;
    font-weight: 700;
    white-space: nowrap;
  }
  .steps {
    display: flex;
    gap: 2px;
  }
  .steps span {
    flex: 1;
    height: 4px;
    border-radius: 2px;
    background: var(--rule);
  }
  .steps .now {
    background: var(--brass);
  }
  .practice {
    padding: 0 0.35em;
    border: 1px solid var(--brass-deep);
    border-radius: 0.3em;
    font-size: 0.8rem;
  }
  .latest {
    display: flex;
    flex: 1;
    min-width: 0;
    margin-left: 0.3rem;
  }
  .button {
    padding: 0;
  }
  .word,
  .phase {
    display: none;
  }
  @container (width > 42rem) {
    .track {
      min-width: 11.5rem;
      font-size: 1rem;
    }
    .word,
    .phase {
      display: inline;
    }
    .button {
      padding: 0 0.7em;
    }
  }
  @container (width > 58rem) {
    h1 {
      position: static;
      width: auto;
      margin-right: 1.2rem;
      clip-path: none;
      font-size: 1.5rem;
    }
  }
</style>
