<!-- A sentence, with its seats in their colours and its cards ready to be opened. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import type { Person } from "../language/messages.svelte";
  import { piecesOf, type Piece, type Sentence } from "../language/sentence";
  import { GENDERS } from "../words/captains";
  import { seatColour } from "./places";
  import { getSession } from "./session.svelte";

  let { sentence, plain = false }: { sentence: Sentence; plain?: boolean } = $props();
  const session = getSession();
  const library = getLibrary();

  function personOf(seat: number): Person {
    const captain = session.scene.chairs[seat]?.captain;
    return seat === session.seat ? "you" : captain ? GENDERS[captain] : "other";
  }

  function resolved(part: Piece["part"]): string | { card: string } | { seat: number } {
    if (typeof part === "string" || "card" in part || "seat" in part) return part;
    if ("label" in part) return library.label(part.label);
    const meaning = library.meaning(part.description);
    return meaning.kind === "card" ? { card: meaning.card } : library.words(part.description);
  }
</script>

{#each piecesOf(sentence, personOf) as piece, index (index)}
  {const part = $derived(resolved(piece.part))}
  {#if typeof part !== "string" && "seat" in part}
    <bdi class={{ seat: !plain }} style:--seat={seatColour(part.seat)}>
      {session.scene.chairs[part.seat]?.name}
    </bdi>
  {:else if typeof part === "string"}
    {#if piece.about !== undefined}
      <span class={{ seat: !plain }} style:--seat={seatColour(piece.about)}>{part}</span>
    {:else if piece.tag}
      <svelte:element this={piece.tag}>{part}</svelte:element>
    {:else}
      {part}
    {/if}
  {:else if plain}
    <bdi>{library.name(part.card)}</bdi>
  {:else}
    <!-- A link, not a button, so that it wraps with its sentence. -->
    <a
      href="cards#{part.card}"
      onclick={(event) => {
        event.preventDefault();
        session.open({ kind: "card", card: part.card });
      }}
    >
      <bdi>{library.name(part.card)}</bdi>
    </a>
  {/if}
{/each}

<style>
  .seat {
    color: var(--seat);
    font-weight: 700;
  }
  a {
    color: inherit;
    text-decoration-color: var(--brass-deep);
    text-underline-offset: 2px;
  }
</style>
