<!-- What a seat has just said or done, beside its name. The log has the same for screen readers. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { card, say, type Sentence } from "../language/sentence";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import type { Entry } from "../wire/types";
  import { objection, remark } from "../words/banter";
  import { chatText } from "../words/log";

  const SHOWN_MS = { speech: 5000, deed: 2200 };
  type Saying = { sentence: Sentence; kind: keyof typeof SHOWN_MS };

  let { seat }: { seat: number } = $props();
  const session = getSession();
  let saying: Saying | null = $state.raw(null);
  let timer: ReturnType<typeof setTimeout>;

  function sayingOf(entry: Entry): Saying[] {
    if (entry.type === "Moved" && entry.why === "drop" && entry.target.seat === seat)
      return [{ sentence: ["+ ", card(entry.card ?? "")], kind: "deed" }];
    if (!("seat" in entry) || entry.seat !== seat) return [];
    if (entry.type === "PointsGained")
      return [{ sentence: say("seat-points-gained", { points: entry.points }), kind: "deed" }];
    if (entry.type === "Objected") return [{ sentence: objection(entry), kind: "speech" }];
    if (session.scene.private?.preferences.mutes.includes(seat)) return [];
    if (entry.type === "Remarked") return [{ sentence: remark(entry), kind: "speech" }];
    return entry.type === "Said" ? [{ sentence: chatText(entry), kind: "speech" }] : [];
  }

  $effect(() => {
    const { news } = session;
    untrack(() => {
      const latest = news.flatMap(sayingOf).at(-1);
      if (!latest) return;
      saying = latest;
      clearTimeout(timer);
      timer = setTimeout(() => (saying = null), SHOWN_MS[latest.kind]);
    });
  });
</script>

<div aria-live="polite">
  {#if saying}
    {#key saying}
      <p class={saying.kind} aria-hidden={saying.kind === "deed"}>
        <span class="unseen">{session.name(seat)}:</span><Words plain sentence={saying.sentence} />
      </p>
    {/key}
  {/if}
</div>

<style>
  p {
    position: absolute;
    bottom: -0.5rem;
    left: 50%;
    z-index: 6;
    width: max-content;
    max-width: calc(100% + 0.2rem);
    max-height: 6.5em;
    padding: 0.3em 0.55em;
    overflow: hidden;
    border-radius: 0.7em;
    background: #fffaf0;
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: clamp(0.8rem, 1.3vw, 1.05rem);
    line-height: 1.1;
    pointer-events: none;
    translate: -50% 0;
    animation: pop 0.2s ease-out;
  }
  .deed {
    border: 1px solid var(--brass);
    background: #1a1208;
    color: #ffe9b0;
    font-weight: 700;
  }
  @keyframes pop {
    from {
      scale: 0.6;
      opacity: 0;
    }
  }
</style>
