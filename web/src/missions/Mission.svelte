<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { getLibrary } from "../cards/library";
  import Needs from "../cards/Needs.svelte";
  import Picture from "../cards/Picture.svelte";
  import { describe, list, percent } from "../words/cards";
  import { getSession } from "../session/session.svelte";

  let { card }: { card: string } = $props();
  const session = getSession();
  const library = getLibrary();
  const face = $derived(library.face(card));
  const prospect = $derived(session.scene.private?.prospects.find((each) => each.mission === card));
  const open = $derived(session.choicesAt(card, { zone: "missions" }).length > 0);
  const aided = $derived(open && !!(prospect?.lacks.length || prospect?.lacks_coal));
  const attempted = $derived(session.view.attempt?.mission === card);
  const price = $derived(library.catalogue.prices[card]);
  const label = $derived(
    [
      describe(face, library.labels(face)),
      prospect?.lacks.length && `You lack ${list(prospect.lacks)}.`,
      prospect?.lacks_coal && `You are ${prospect.lacks_coal} Coal short.`,
      open && (aided ? "Can be attempted with aid." : "Can be attempted."),
    ]
      .filter(Boolean)
      .join(" "),
  );
</script>

<button
  class={[
    "mission",
    {
      lit: open && !aided,
      shut: !open && session.can("attempt"),
      aided,
      attempted,
    },
  ]}
  data-mission={card}
  onclick={() =>
    session.open(
      open
        ? { kind: "attempt", mission: card }
        : { kind: "card", card, place: { zone: "missions" } },
    )}
  onpointerenter={(event) => event.pointerType === "mouse" && (session.peek = card)}
  onpointerleave={() => (session.peek = null)}
>
  <span class="unseen">{label}</span><span class="inner" aria-hidden="true">
    <span class="picture"><Picture {face} upright /></span>
    <span class="points">{prospect?.points ?? face.victory_points}</span>
    <span class="name"><bdi>{face.name}</bdi></span>
    <span class="needs">
      <Needs mission={card} lacks={attempted ? session.view.party_lacks : prospect?.lacks} named />
    </span>
    <span class="extras">
      {#if price.coal}<span><Icon name="coal" />{price.coal}</span>{/if}
      {#if price.roll}
        <span>
          <Icon name="die" />{price.roll}{#if prospect?.odds}<i>{percent(prospect.odds)}</i>{/if}
        </span>
      {/if}
      {#if face.bounty}<span><Icon name="cards" />{face.bounty}</span>{/if}
      {#if aided}<b>with aid</b>{/if}
    </span>
  </span>
</button>

<style>
  .mission {
    width: 100%;
    height: 100%;
    border-radius: 7px;
    container-type: size;
  }
  .inner {
    position: relative;
    display: grid;
    grid-template:
      "picture name" 1fr "picture needs" auto "picture extras" auto / min(27cqw, 80cqh)
      minmax(0, 1fr);
    gap: 1px 0.3rem;
    height: 100%;
    overflow: hidden;
    border: 2px solid #21442e;
    border-radius: 7px;
    outline: 1px solid var(--brass-deep);
    background: var(--parchment) radial-gradient(transparent 55%, #b8975a55);
    box-shadow: var(--shadow);
    color: var(--ink);
  }
  .picture {
    grid-area: picture;
    min-height: 0;
    border-right: 1px solid var(--brass);
  }
  .points {
    position: absolute;
    top: 1px;
    left: 1px;
    width: 1.35em;
    border: 1px solid #fff0c0;
    border-radius: 50%;
    background: var(--brass);
    font:
      700 clamp(0.85rem, 17cqh, 1.3rem) / 1.25 "Alegreya Sans",
      sans-serif;
    text-align: center;
  }
  .name {
    align-self: center;
    grid-area: name;
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    padding-right: 0.2em;
    overflow: hidden;
    font: 700 clamp(0.76rem, min(6.6cqw, 19cqh), 1.2rem) / 1 var(--serif);
  }
  .needs {
    grid-area: needs;
    font-size: 0.85rem;
  }
  @container (height < 146px) or (width < 230px) {
    .name {
      font-family: "Alegreya Sans", sans-serif;
    }
    .needs {
      font-size: clamp(11px, min(7.2cqw, 21cqh), 20px);
    }
    .inner .needs :global(.label) {
      padding: 0.16em;
    }
    .needs :global(.label:has(svg) > span) {
      display: none;
    }
  }
  .extras {
    display: flex;
    grid-area: extras;
    gap: 0.5em;
    padding-bottom: 1px;
    font-size: clamp(0.72rem, 14cqh, 0.95rem);
    font-weight: 700;
    line-height: 1.1;
    white-space: nowrap;
  }
  i {
    margin-left: 0.25em;
    font-style: normal;
    font-weight: 400;
  }
  b {
    margin: 0 0.3em 0 auto;
    color: #0d5a52;
  }
  .lit {
    box-shadow:
      0 0 0 3px var(--glow),
      0 0 18px 4px #7ff0d0aa;
  }
  .shut .inner {
    background: #c3b896;
  }
  .shut .picture {
    filter: saturate(0.4);
  }
  .aided {
    outline: 2px dashed var(--glow);
    outline-offset: 1px;
  }
  .aided:focus-visible {
    outline: 3px solid #fff;
  }
  .attempted {
    box-shadow:
      0 0 0 3px var(--brass),
      0 0 18px 4px var(--brass);
  }
  @container (height >= 146px) {
    .name {
      font-size: min(5.8cqw, 1.2rem);
    }
  }
  @container (width < 190px) {
    .inner {
      grid-template-columns: 19cqw minmax(0, 1fr);
      column-gap: 0.2rem;
    }
    .needs {
      font-size: 8cqw;
    }
    i {
      display: none;
    }
  }
</style>
