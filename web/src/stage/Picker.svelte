<!-- The candidates of a choice that are not in the hand or on the Ship, large enough to read. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import Label from "../cards/Label.svelte";
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";
  import { crewName, make } from "../session/moves";
  import { getSession } from "../session/session.svelte";
  import type { Choice } from "../wire/types";
  import InterruptStack from "./InterruptStack.svelte";

  let { picks }: { picks: Choice[] } = $props();
  const session = getSession();
  const library = getLibrary();

  const pick = ({ action, discards = [] }: Choice) =>
    make(session, { actions: [action], discards, later: false });

  function caption({ action: { place }, coal }: Choice): string {
    const bearer = session.view.seats[place?.seat ?? -1]?.crew.find(
      (each) => each.serial === place?.crew,
    );
    const where =
      place?.zone === "hand"
        ? t("stage-in-hand")
        : place?.zone === "ship_tech"
          ? t("stage-on-ship")
          : place?.zone === "tech" && bearer
            ? t("stage-on-crew", {
                crew: crewName(session, library, bearer.card, { ...place, zone: "crew" }),
              })
            : "";
    const theirs = (place?.seat ?? -1) >= 0 && place?.seat !== session.seat;
    return [coal && t("stage-worth", { coal }), theirs && session.name(place?.seat ?? -1), where]
      .filter(Boolean)
      .join(", ");
  }

  /** The Missions are hidden while a keyword is named, so each says which would gain most by it. */
  function useOf(keyword: string): { mission: string; last: boolean } | undefined {
    const best = (session.scene.private?.prospects ?? [])
      .filter(({ lacks }) => lacks.includes(keyword) && lacks.length <= 2)
      .toSorted((a, b) => a.lacks.length - b.lacks.length || b.points - a.points)
      .at(0);
    return best && { mission: best.mission, last: best.lacks.length === 1 };
  }
</script>

<div class="picker">
  {#if session.view.interrupts.length}<div class="cause">
      <InterruptStack stack={session.view.interrupts} />
    </div>{/if}
  <div class="picks" role="group" aria-label={t("stage-choose-one")}>
    {#each picks as choice, index (index)}
      {const { card, value = "" } = $derived(choice.action)}
      {#if card}
        {const face = $derived(library.face(card))}
        <button class="pick" data-card={card} onclick={() => pick(choice)}>
          <span class="unseen">{library.describe(face)} {face.text}</span><Card
            id={card}
          />{caption(choice)}
        </button>
      {:else}
        {const use = $derived(useOf(value))}
        <button class={["button", "word", { main: use?.last }]} onclick={() => pick(choice)}>
          <Label label={value} named />
          {#if use}
            <small>
              {t(use.last ? "stage-completes" : "stage-towards", {
                mission: library.name(use.mission),
              })}
            </small>
          {/if}
        </button>
      {/if}
    {/each}
  </div>
</div>

<style>
  .word {
    flex-direction: column;
    gap: 0;
    line-height: 1.1;
  }
  .word.main {
    order: -1;
  }
  small {
    max-width: 9rem;
    font-size: 0.75rem;
    font-weight: 400;
    white-space: normal;
  }
  .picker,
  .picks {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem 3cqw;
  }
  .picks {
    flex-wrap: wrap;
    align-items: start;
    gap: 0.4rem;
  }
  .pick {
    width: clamp(7.1rem, min(48cqh, 42cqw), 11.5rem);
    font-size: 0.85rem;
    line-height: 1.1;
    text-align: center;
  }
  .pick:hover > :global(.card) {
    border-radius: 6px;
    box-shadow: var(--lit);
  }
  .cause {
    display: none;
    flex: none;
  }
  @container stage (width > 56rem) and (height > 19rem) {
    .cause {
      display: block;
    }
  }
</style>
