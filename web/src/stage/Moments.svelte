<!-- A banner and a sound for the moments that deserve one. The log says the same in words. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { play, type Tune } from "../device/sound";
  import Card from "../cards/Card.svelte";
  import { getLibrary } from "../cards/library";
  import type { Entry } from "../wire/types";
  import { getSession } from "../session/session.svelte";

  const SHOWN_MS = 1700;
  type Moment = { tune: Tune; title: string; seat: number; card?: string };
  const session = getSession();
  const library = getLibrary();
  let moment: Moment | null = $state.raw(null);
  let timer: ReturnType<typeof setTimeout>;

  function momentOf(entry: Entry): Moment[] {
    if (entry.type === "GameEnded")
      return [{ tune: "victory", title: "Victory!", seat: entry.winner }];
    if (entry.type === "MissionCompleted")
      return [
        { tune: "success", title: "Mission complete", seat: entry.seat, card: entry.mission },
      ];
    if (entry.type === "AttemptFailed")
      return [{ tune: "failure", title: "Mission failed", seat: entry.seat, card: entry.mission }];
    if (entry.type !== "Moved" || !entry.card) return [];
    const { card, target } = entry;
    const seat = target.seat ?? -1;
    if (target.zone === "stack") return [{ tune: "interrupt", title: "Interrupt!", seat, card }];
    const crowned = target.zone === "crew" && library.catalogue.emperors.includes(card);
    return crowned ? [{ tune: "emperor", title: "The Emperor!", seat, card }] : [];
  }

  $effect(() => {
    const { news } = session;
    untrack(() => {
      const latest = news.flatMap(momentOf).at(-1);
      const has = (type: Entry["type"]) => news.some((entry) => entry.type === type);
      const tune = latest?.tune ?? (has("Rolled") ? "die" : has("Moved") ? "card" : null);
      if (tune && !document.hidden) play(tune);
      if (!latest) return;
      moment = latest;
      clearTimeout(timer);
      timer = setTimeout(() => (moment = null), SHOWN_MS);
    });
  });
</script>

{#if moment}
  {#key moment}
    <div class="moment {moment.tune}" aria-hidden="true">
      {#if moment.card}<div class="card"><Card id={moment.card} /></div>{/if}
      <p><span>{moment.title}</span><bdi>{session.name(moment.seat)}</bdi></p>
    </div>
  {/key}
{/if}

<style>
  .moment {
    --band: #17452d;
    position: absolute;
    z-index: 3;
    inset: 22% 0 auto;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1rem;
    height: clamp(4.2rem, 11vh, 6.5rem);
    border-block: 2px solid;
    border-image: linear-gradient(90deg, transparent, var(--brass), transparent) 1;
    background: linear-gradient(90deg, transparent, var(--band) 22% 78%, transparent);
    pointer-events: none;
    animation: sweep 1.7s both;
  }
  .interrupt {
    --band: #7c1d17;
  }
  .failure {
    --band: #33303f;
  }
  .emperor,
  .victory {
    --band: #4b2475;
  }
  .card {
    width: clamp(4.6rem, 15vh, 8.5rem);
    rotate: -6deg;
  }
  span {
    display: block;
    color: #ffe2a0;
    font: clamp(1.5rem, 4vw, 2.8rem) / 1 var(--display);
  }
  /* On a small screen the middle of the table holds the next question, so it goes above. */
  @media (max-width: 64rem) {
    .moment {
      position: fixed;
      top: 3.2rem;
      height: 4rem;
    }
    .card {
      width: 4.3rem;
    }
  }
  @keyframes sweep {
    0% {
      opacity: 0;
      scale: 1 0.3;
    }
    10%,
    85% {
      opacity: 1;
      scale: 1;
    }
    100% {
      opacity: 0;
    }
  }
</style>
