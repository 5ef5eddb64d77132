<!-- A finished game, one frame at a time, with every hand shown. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../language/messages.svelte";
  import { say, who } from "../language/sentence";
  import Board from "../table/Board.svelte";
  import Hand from "../dock/Hand.svelte";
  import { Session, setSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import { Task } from "../ui/task.svelte";
  import type { Review } from "../wire/types";
  import { linesOf } from "../words/log";
  import { replayScene } from "./replay-scene";

  type Props = { review: Review; fetchFrom: (step: number) => Promise<Review> };
  let { review, fetchFrom }: Props = $props();
  const STEP_MS = 1100;
  /** How far before the step that is wanted a stretch of frames begins, so that Back is quick. */
  const LEAD = 100;
  const { steps, names, faults } = untrack(() => review);
  const fetching = new Task();
  let stretch = $state.raw(untrack(() => ({ first: 0, frames: review.frames })));
  let frame = $state.raw(untrack(() => review.frames[0]));
  let wanted = 0;
  const session = setSession(new Session());
  let at = $state(-1);
  let playing = $state(false);

  function show(index: number) {
    if (index < 0 || index >= steps) return void (playing = false);
    const { first, frames } = stretch;
    wanted = index;
    if (!frames[index - first]) return void fetchAround(index);
    frame = frames[index - first];
    const scene = replayScene(frame.view, names, index);
    const afresh = index !== at + 1 || at < 0;
    const pages = frames
      .map(({ entries }, number) => ({ number, entries }))
      .slice(afresh ? 0 : index - first, index - first + 1);
    session.update({ type: "Update", scene, pages, afresh });
    session.hands = frame.hands;
    at = index;
  }
  show(0);

  async function fetchAround(index: number) {
    const first = Math.max(index - LEAD, 0);
    const fetched = await fetching.run(() => fetchFrom(first));
    if (!fetched) return;
    stretch = { first, frames: fetched.frames };
    show(wanted);
  }

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(() => show(at + 1), STEP_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:head><title>{t("replay-title")} · {t("common-title")}</title></svelte:head>

<Board>
  {#snippet dock()}
    <div class="reel">
      {#if faults.length}
        {const { check, number, card, name } = faults[0]}
        <div class="faults" role="alert">
          <b>{t("replay-mismatch")}</b>
          {t(`mismatch-${check}`, {
            number,
            card: review.catalogue.faces.find((face) => face.id === card)?.name ?? name,
          })}
        </div>
      {/if}
      {#if fetching.trouble}<div class="faults" role="alert">{fetching.trouble}</div>{/if}
      <p role="status">
        {t("replay-position", { step: at + 1, steps })}
        <Words sentence={linesOf(frame.entries).at(-1)?.sentence ?? []} />
      </p>
      <div class="row">
        <button class="button" onclick={() => show(at - 1)}>{t("replay-back")}</button>
        <button class="button main" onclick={() => (playing = !playing)}>
          {t(playing ? "replay-pause" : "replay-play")}
        </button>
        <button class="button" onclick={() => show(at + 1)}>{t("replay-next")}</button>
        <input
          type="range"
          aria-label={t("replay-step")}
          max={steps - 1}
          bind:value={() => at, show}
        />
      </div>
      <div class="hands scrolls">
        {#each frame.hands as cards, seat (seat)}
          <div>
            <p><Words sentence={say("replay-hand", { who: who(seat) })} /></p>
            <Hand {seat} {cards} label={t("replay-hand.spoken", { name: names[seat] })} />
          </div>
        {/each}
      </div>
    </div>
  {/snippet}
</Board>

<style>
  .reel {
    contain: inline-size;
    padding-top: 0.3rem;
    border-top: 1px solid var(--brass-deep);
    background: var(--deck);
  }
  p {
    margin-bottom: 0.3rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  p,
  .row {
    padding-inline: 0.5rem;
  }
  .faults {
    margin: -0.3rem 0 0.3rem;
    padding: 0.3rem 0.5rem;
    background: #6d1b15;
    color: #fff;
    line-height: 1.15;
  }
  .hands {
    --hand-card: 4.4rem;
    display: flex;
  }
  .hands > div {
    flex: 1 0 auto;
    border-left: 1px solid var(--rule);
  }
  .hands p {
    margin: 0.2rem 0 0;
    text-align: center;
  }
  .row input[type="range"] {
    flex: 1 1 5rem;
    padding: 0;
    accent-color: var(--brass);
  }
</style>
