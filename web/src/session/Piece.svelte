<!-- A card on the table or in a hand, with any Tech tucked under it. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import Card from "../cards/Card.svelte";
  import { getLibrary } from "../cards/library";
  import { list } from "../language/format";
  import { t } from "../language/messages.svelte";
  import type { Place } from "../wire/types";
  import { modifier } from "../words/cards";
  import { draggable } from "./drag";
  import { moveAt, pickUp, pointedLabels, release, same, tap } from "./gestures";
  import { movesOf } from "./moves";
  import { placeKey } from "./places";
  import { getSession } from "./session.svelte";

  type Props = {
    card: string;
    place?: Place;
    index?: number;
    keywords?: string[];
    tech?: string[];
    exhausted?: boolean;
    /** A word over the card, such as "In the party". */
    tag?: string;
  };
  let { card, place, index, keywords, tech = [], exhausted = false, tag }: Props = $props();
  const session = getSession();
  const library = getLibrary();

  const piece = $derived({ card, place, index });
  const face = $derived(library.face(card));
  const own = $derived(place?.seat === session.seat);
  const target = $derived(
    !own || place?.zone === "hand" ? undefined : face.type === "ship" ? "ship" : placeKey(place),
  );
  const landing = $derived(target ? moveAt(session, library, target) : null);
  const held = $derived(same(session.held, piece));
  const lit = $derived.by(() => {
    if (session.held || session.draft) return false;
    const worthIt =
      session.topic !== "chance" ||
      !session.guide?.mattering.length ||
      session.guide.mattering.includes(card);
    return worthIt && movesOf(session, library, piece).length > 0;
  });
  const helps = $derived.by(() => {
    if (!place || !["hand", "crew"].includes(place.zone) || (!own && exhausted)) return false;
    const { wanted, needs } = pointedLabels(session, library);
    const labels = [
      ...(keywords ?? []),
      ...[card, ...tech].flatMap((each) => library.brings(each)),
    ];
    return labels.some((each) => (own && place.zone === "crew" ? needs : wanted).includes(each));
  });
  const label = $derived(
    [
      landing && t("session-move-here", { move: landing.label }),
      library.describe(face, keywords),
      tech.length && t("session-bears", { tech: list(tech.map((each) => library.name(each))) }),
      exhausted && t("session-exhausted"),
      tag && `${tag}.`,
      lit && t("session-can-be-chosen"),
    ]
      .filter(Boolean)
      .join(" "),
  );

  function dragging(element: HTMLElement) {
    if (!own || place?.zone !== "hand" || !session.link) return;
    return draggable(element, {
      start: () => pickUp(session, piece),
      end: (over) => release(session, library, over),
    });
  }
  const point = (on: boolean) => (session.hovered = on ? piece : null);
</script>

<button
  class={["piece", { lit, held, landing, helps, exhausted, tagged: tag }]}
  data-place={placeKey(place)}
  data-card={card}
  data-target={target}
  onclick={() => tap(session, library, piece)}
  onpointerenter={(event) => event.pointerType === "mouse" && point(true)}
  onpointerleave={() => point(false)}
  {@attach dragging}
>
  <span class="unseen">{label}</span><span class="pile" aria-hidden="true">
    <span class="top">
      <Card id={card} {keywords} />
      {#if tag ?? exhausted}<span class="tag">{tag ?? t("session-exhausted-tag")}</span>{/if}
    </span>
    <span class="tech">
      {#each tech as id, at (at)}
        {const borne = $derived(library.face(id))}
        <span style:background={library.hue(borne)}>
          <Icon outline={library.emblem(borne)} />{modifier(borne)}
        </span>
      {/each}
    </span>
  </span>
</button>

<style>
  .piece {
    display: block;
    flex: none;
    width: var(--width);
    border-radius: 6px;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .pile,
  .top {
    position: relative;
    display: block;
    border-radius: 6px;
  }
  .pile {
    transition: transform 0.15s;
  }
  .exhausted .pile {
    transform: rotate(5deg) scale(0.92);
  }
  .exhausted:not(.tagged, .lit, .landing) .top > :global(.card) {
    filter: saturate(0.35) brightness(0.85);
  }
  .held {
    z-index: 2;
  }
  .held .pile {
    transform: translateY(-5%);
  }
  .tagged .top,
  .held .top {
    box-shadow: var(--chosen);
  }
  .lit .top {
    box-shadow: 0 0 0 2px var(--glow);
  }
  .helps .top {
    box-shadow: var(--helps);
  }
  .landing .top {
    box-shadow: var(--lit);
    outline: 2px dashed var(--glow);
    outline-offset: 3px;
  }
  .tag {
    position: absolute;
    inset: 34% 0 auto;
    overflow: hidden;
    background: #1a1208;
    color: #ffe9b0;
    font-size: clamp(7px, var(--width) * 0.16, 14px);
    font-weight: 700;
    line-height: 1.3;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .tagged .tag {
    background: var(--brass);
    color: var(--ink);
  }
  .tech {
    display: flex;
    margin: 0 2%;
    color: #fff;
    font-size: clamp(8px, var(--width) * 0.15, 14px);
    font-weight: 700;
    line-height: 1;
  }
  .tech span {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    min-width: 0;
    padding: 0.12em 0;
    overflow: hidden;
    border: 1px solid var(--brass-deep);
    border-radius: 0 0 5px 5px;
    white-space: nowrap;
  }
</style>
