<!-- A card on the table or in a hand, with any Tech tucked under it. Opening it reads or plays it. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import Card from "../cards/Card.svelte";
  import { getLibrary } from "../cards/library";
  import type { Place } from "../wire/types";
  import { describe, list, modifier } from "../words/cards";
  import { placeKey } from "./places";
  import { getSession } from "./session.svelte";

  type Props = {
    card: string;
    place?: Place;
    keywords?: string[];
    tech?: string[];
    techPlace?: Place;
    exhausted?: boolean;
    inParty?: boolean;
  };
  let {
    card,
    place,
    keywords,
    tech = [],
    techPlace,
    exhausted = false,
    inParty = false,
  }: Props = $props();
  const session = getSession();
  const library = getLibrary();

  // Tech that could merely be moved is not lit: it nearly always could.
  const lit = $derived(
    [
      ...session.choicesAt(card, place),
      ...tech.flatMap((each) => session.choicesAt(each, techPlace)),
    ].some(({ action }) => action.kind !== "move"),
  );
  const label = $derived.by(() => {
    const face = library.face(card);
    const bearing = tech.length && `Bears ${list(tech.map((each) => library.name(each)))}.`;
    const notes = [
      bearing,
      exhausted && "Exhausted.",
      inParty && "In the party.",
      lit && "Can be chosen.",
    ];
    return [describe(face, keywords ?? library.labels(face)), ...notes].filter(Boolean).join(" ");
  });
</script>

<button
  class={["piece", { lit, exhausted, inParty }]}
  data-place={placeKey(place)}
  onclick={() => session.open({ kind: "card", card, place })}
  onpointerenter={(event) => event.pointerType === "mouse" && (session.peek = card)}
  onpointerleave={() => (session.peek = null)}
>
  <span class="unseen">{label}</span><span class="pile">
    <span class="top"><Card id={card} {keywords} /></span>
    {#each tech as id, index (index)}
      {const face = $derived(library.face(id))}
      <span
        class="tucked"
        style:background={library.hue(face)}
        style:z-index={-1 - index}
        aria-hidden="true"
      >
        <Icon outline={library.emblem(face)} />{modifier(face)}
      </span>
    {/each}
  </span>
</button>

<style>
  .piece {
    display: block;
    flex: none;
    width: var(--width);
    border-radius: 6px;
  }
  .pile,
  .top {
    display: block;
    border-radius: 6px;
  }
  .pile {
    isolation: isolate;
    transition: transform 0.3s;
  }
  .exhausted .pile {
    transform: rotate(90deg) scale(0.74);
  }
  .exhausted:not(.inParty, .lit) .top {
    filter: saturate(0.55);
  }
  .inParty .top {
    box-shadow:
      0 0 0 3px var(--brass),
      0 0 14px 3px var(--brass);
  }
  .lit .top {
    box-shadow: var(--lit);
  }
  .tucked {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    margin: -0.5em 4% 0;
    padding: 0.6em 0 0.1em;
    border: 1px solid var(--brass-deep);
    border-radius: 0 0 5px 5px;
    color: #fff;
    font-size: clamp(8px, var(--width) * 0.15, 13px);
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }
</style>
