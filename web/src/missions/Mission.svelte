<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { getLibrary } from "../cards/library";
  import Needs from "../cards/Needs.svelte";
  import Picture from "../cards/Picture.svelte";
  import { list, percent } from "../language/format";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import { chooseMission, pointedLabels } from "../session/gestures";
  import { getSession } from "../session/session.svelte";
  import Marked from "../ui/Marked.svelte";

  let { card }: { card: string } = $props();
  const session = getSession();
  const library = getLibrary();
  const face = $derived(library.face(card));
  const price = $derived(library.catalogue.prices[card]);
  const prospect = $derived(session.scene.private?.prospects.find((each) => each.mission === card));
  const supplies = $derived(session.guide?.supplies[card]);
  const open = $derived(!!session.attempts?.choices.some(({ action }) => action.card === card));
  const aided = $derived(open && !!(prospect?.lacks.length || prospect?.lacks_coal));
  // The stage has the odds of an attempt that is under way.
  const odds = $derived(session.view.attempt?.mission === card ? null : prospect?.odds);
  const brought = $derived(pointedLabels(session, library).brings);
  const helped = $derived(
    library.labels(face).some((need, at) => supplies?.[at] !== "ready" && brought.includes(need)),
  );
  const winners = $derived(
    session.view.seats.flatMap(({ winning }, seat) => (winning.includes(card) ? [seat] : [])),
  );
  const nameOf = (seat: number) =>
    seat === session.seat ? t("mission-wins-for-you") : session.name(seat);
  const threat = $derived(
    winners.length ? t("mission-wins-for", { players: list(winners.map(nameOf)) }) : "",
  );
  const lacks = $derived(prospect?.lacks.map((each) => library.label(each)) ?? []);
  const label = $derived(
    [
      library.describe({ ...face, victory_points: prospect?.points ?? face.victory_points }),
      lacks.length && t("mission-you-lack", { keywords: list(lacks) }),
      prospect?.lacks_coal && t("mission-coal-short", { coal: prospect.lacks_coal }),
      price.no_aid && t("mission-aid-forbidden"),
      price.reward && t("mission-reward", { reward: price.reward }),
      threat && `${threat}.`,
      open && t(aided ? "mission-open-with-aid" : "mission-open"),
    ]
      .filter(Boolean)
      .join(" "),
  );
  const piece = $derived({ card, place: { zone: "missions" as const } });

  function choose() {
    const busy = session.draft && session.draft.kind !== "attempt";
    if (busy || !session.scene.private) session.open({ kind: "card", ...piece });
    else chooseMission(session, card);
  }
</script>

<button
  class={["mission", { lit: open && !aided, shut: !open && session.attempts, aided, helped }]}
  data-mission={card}
  onclick={choose}
  onpointerenter={(event) => event.pointerType === "mouse" && (session.hovered = piece)}
  onpointerleave={() => (session.hovered = null)}
>
  <span class="unseen">{label}</span><span class="inner" aria-hidden="true">
    <span class="picture"><Picture {face} upright /></span>
    <span class="points">{prospect?.points ?? face.victory_points}</span>
    <span class="name"><bdi>{face.name}</bdi></span>
    <span class="needs"><Needs mission={card} {supplies} lit={brought} /></span>
    <span class="extras">
      {#if threat}<b class="threat">{threat}</b>{:else}
        {#if price.coal}<span>
            <Icon name="coal" /><Marked sentence={say("mission-coal", { coal: price.coal })} />
          </span>{/if}
        {#if price.roll}
          <span>
            <Icon name="die" /><Marked
              sentence={say(price.ship_rolls ? "mission-ship-roll" : "mission-crew-roll", {
                number: price.roll,
              })}
            />{#if typeof odds === "number"}<i>, {percent(odds)}</i>{/if}
          </span>
        {/if}
        {#if face.bounty}<span>
            <Icon name="cards" /><Marked sentence={say("mission-bounty", { cards: face.bounty })} />
          </span>{/if}
        {#if price.no_aid}<span>{t("mission-no-aid")}</span>{/if}
        {#if price.sacrifice}<span class="words">
            <Icon name="sacrifice" /><i>{price.sacrifice}</i>
          </span>{/if}
        {#if price.reward}<span class="words">
            <Icon name="reward" /><i>{price.reward}</i>
          </span>{/if}
        {#if aided}<b>{t("mission-with-aid")}</b>{/if}
      {/if}
    </span>
  </span>
</button>

<style>
  .mission {
    width: 100%;
    height: 100%;
    border-radius: 7px;
    container-type: inline-size;
  }
  .inner {
    position: relative;
    display: grid;
    grid-template: "picture name" 1fr "picture needs" auto "picture extras" auto / 19cqw minmax(
        0,
        1fr
      );
    gap: 2px 0.25rem;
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
    position: relative;
    grid-area: picture;
    border-right: 1px solid var(--brass);
  }
  .picture > :global(svg) {
    position: absolute;
  }
  .points {
    position: absolute;
    top: 1px;
    left: 1px;
    width: 1.35em;
    border: 1px solid #fff0c0;
    border-radius: 50%;
    background: var(--brass);
    font-size: clamp(0.9rem, 8cqw, 1.4rem);
    font-weight: 700;
    line-height: 1.25;
    text-align: center;
  }
  .name {
    align-self: center;
    grid-area: name;
    padding: 2px 0.2em 0 0;
    font-size: 0.8rem;
    font-weight: 700;
    line-height: 0.95;
  }
  .needs {
    grid-area: needs;
    font-size: 8cqw;
  }
  .extras {
    display: flex;
    flex-wrap: wrap;
    grid-area: extras;
    gap: 0 0.55em;
    padding-bottom: 2px;
    font-size: 0.76rem;
    font-weight: 700;
    line-height: 1.1;
  }
  .words {
    min-width: 0;
  }
  .extras :global(i) {
    font-style: normal;
    font-weight: 400;
  }
  b {
    margin: 0 0.3em 0 auto;
    color: #0b4a44;
  }
  .threat {
    margin: 0;
    padding: 0 0.4em;
    border-radius: 0.3em;
    background: #8f2a22;
    color: #fff;
  }
  .lit {
    box-shadow:
      0 0 0 3px var(--glow),
      0 0 18px 4px #7ff0d0aa;
  }
  .shut:not(.helped) .inner {
    background: #c3b896;
  }
  .shut .picture {
    filter: saturate(0.4);
  }
  .aided:not(:focus-visible) {
    outline: 2px dashed var(--glow);
    outline-offset: 1px;
  }
  .helped {
    box-shadow: var(--helps);
  }
  @container (width < 220px) {
    .needs :global(.label.named) {
      padding: 0.16em;
    }
    .needs :global(.label:has(svg) > span),
    .extras :global(i) {
      display: none;
    }
  }
  @container (width >= 220px) {
    .inner {
      column-gap: 0.45rem;
    }
    .name {
      font: 700 clamp(0.9rem, 5.8cqw, 1.25rem) / 1 var(--serif);
    }
    .needs,
    .extras {
      font-size: clamp(0.76rem, 4.6cqw, 0.98rem);
    }
  }
</style>
