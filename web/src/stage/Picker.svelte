<!-- The candidates of a choice that are not in the hand or on the Ship, large enough to read. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import Label from "../cards/Label.svelte";
  import { getLibrary } from "../cards/library";
  import { crewName } from "../session/moves";
  import { getSession } from "../session/session.svelte";
  import type { Choice } from "../wire/types";
  import { describe } from "../words/cards";
  import InterruptStack from "./InterruptStack.svelte";

  let { picks }: { picks: Choice[] } = $props();
  const session = getSession();
  const library = getLibrary();

  function caption({ action: { place }, coal }: Choice): string {
    const bearer = session.view.seats[place?.seat ?? -1]?.crew.find(
      (each) => each.serial === place?.crew,
    );
    const where =
      place?.zone === "hand"
        ? "in hand"
        : place?.zone === "ship_tech"
          ? "on the Ship"
          : place?.zone === "tech" && bearer
            ? `on ${crewName(session, library, bearer.card, { ...place, zone: "crew" })}`
            : "";
    const theirs = (place?.seat ?? -1) >= 0 && place?.seat !== session.seat;
    return [coal && `${coal} Coal`, theirs && session.name(place?.seat ?? -1), where]
      .filter(Boolean)
      .join(", ");
  }
</script>

<div class="picker">
  {#if session.view.interrupts.length}<div class="cause">
      <InterruptStack stack={session.view.interrupts} />
    </div>{/if}
  <div class="picks" role="group" aria-label="Choose one">
    {#each picks as choice, index (index)}
      {const { card, value = "" } = $derived(choice.action)}
      {#if card}
        {const face = $derived(library.face(card))}
        <button class="pick" data-card={card} onclick={() => session.act(choice.action)}>
          <span class="unseen">{describe(face, library.labels(face))} {face.text}</span><Card
            id={card}
          />{caption(choice)}
        </button>
      {:else}
        <button class="button" onclick={() => session.act(choice.action)}>
          <Label label={value} named />
        </button>
      {/if}
    {/each}
  </div>
</div>

<style>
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
