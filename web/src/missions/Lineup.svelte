<!-- A Mission, and a party lined up against its requirements. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Card from "../cards/Card.svelte";
  import Label from "../cards/Label.svelte";
  import { getLibrary } from "../cards/library";
  import Needs from "../cards/Needs.svelte";
  import { list } from "../language/format";
  import { t } from "../language/messages.svelte";
  import { seatColour } from "../session/places";
  import type { PartyMember } from "../session/staging";
  import { getSession } from "../session/session.svelte";
  import { type Supply } from "../words/cards";

  type Props = {
    mission: string;
    party: PartyMember[];
    lacks?: string[];
    supplies?: Supply[];
    heading: Snippet;
    children?: Snippet;
  };
  let { mission, party, lacks, supplies, heading, children }: Props = $props();
  const session = getSession();
  const library = getLibrary();
  const needs = $derived(library.catalogue.needs[mission]);

  function supplied({ card, seat, serial }: PartyMember): string[] {
    const copies = session.view.seats[seat]?.crew.filter((each) => each.card === card) ?? [];
    const member = copies.find((each) => each.serial === serial) ?? copies[0];
    const cards = [card, ...(member?.tech ?? [])];
    const labels = [...(member?.keywords ?? []), ...cards.flatMap((each) => library.brings(each))];
    return [...new Set(needs)].filter((need) => labels.includes(need));
  }
</script>

<div class="lineup">
  <button class="mission" onclick={() => session.open({ kind: "card", card: mission })}>
    <span class="unseen">{t("mission-read", { mission: library.name(mission) })}</span><span
      aria-hidden="true"
    >
      <Card id={mission} />
    </span>
  </button>
  <div class="middle">
    <header>{@render heading()}</header>
    <div class="needs"><Needs {mission} {lacks} {supplies} /></div>
    {#if party.length}
      <ul class="party" aria-label={t("mission-party")} style:--size={Math.max(party.length, 3)}>
        {#each party as member, index (index)}
          {const { card, seat } = $derived(member)}
          {const labels = $derived(supplied(member))}
          {const crew = $derived(library.name(card))}
          {const keywords = $derived(list(labels.map((each) => library.label(each))))}
          <li style:--seat={seatColour(seat)} style:--order={index}>
            <span class="unseen">
              {labels.length ? t("mission-member-as", { crew, keywords }) : crew}
            </span>
            <span class="supplies" aria-hidden="true">
              {#each labels as label (label)}<Label {label} state="ready" />{/each}
            </span>
            <Card id={card} />
            <bdi class="owner">{seat === party[0].seat ? "" : session.name(seat)}</bdi>
          </li>
        {/each}
      </ul>
    {/if}
    {@render children?.()}
  </div>
</div>

<style>
  .lineup {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1.5rem;
    min-width: 0;
  }
  .mission {
    display: none;
    flex: none;
    width: min(60cqh, 17cqw, 15rem);
  }
  .middle {
    --justify: center;
    display: grid;
    justify-items: center;
    gap: clamp(0.15rem, 1.6cqh, 0.6rem);
    min-width: 0;
    text-align: center;
  }
  header {
    font-size: clamp(0.95rem, min(6cqh, 4.6cqw), 1.5rem);
    line-height: 1.1;
  }
  .needs {
    font-size: clamp(0.78rem, min(4.6cqh, 3.7cqw), 1.15rem);
    font-weight: 700;
  }
  .party {
    display: flex;
    justify-content: center;
    gap: 0.4rem;
  }
  /* Not a grid: with a card as one of its items, Chromium's layout crashes. */
  li {
    width: min(var(--party-height, 29cqh), var(--party-width, 86cqw) / var(--size), 8rem);
    font-size: clamp(0.65rem, 3.6cqh, 0.95rem);
    animation: arrive 0.25s calc(var(--order) * 40ms) backwards;
  }
  li > :global(.card) {
    border-radius: 6px;
    box-shadow: 0 0 0 2px var(--seat);
  }
  .supplies {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 1px;
    height: 1.5em;
    margin-bottom: 3px;
  }
  .owner {
    display: block;
    margin-top: 2px;
    overflow: hidden;
    color: var(--seat);
    font-weight: 700;
    line-height: 1;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @container stage (width > 56rem) and (height > 15rem) {
    .mission {
      display: block;
    }
    .party {
      --party-width: 40cqw;
    }
  }
  @container stage (height < 13rem) {
    .party {
      display: none;
    }
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 2rem;
    }
  }
</style>
