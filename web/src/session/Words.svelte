<!-- A sentence, with its seats in their colours and its cards ready to be opened. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { readerWord, type Part, type Sentence } from "../words/sentence";
  import { seatColour } from "./places";
  import { getSession } from "./session.svelte";

  let { sentence, plain = false }: { sentence: Sentence; plain?: boolean } = $props();
  const session = getSession();
  const library = getLibrary();

  function resolved(part: Part): Exclude<Part, { description: string }> {
    if (typeof part === "string" || !("description" in part)) return part;
    const meaning = library.meaning(part.description);
    return meaning.kind === "card" ? { card: meaning.card } : library.words(part.description);
  }

  function opens(index: number): boolean {
    const before = sentence.slice(0, index).map((part) => (typeof part === "string" ? part : "…"));
    return /(^|[.!?] )$/.test(before.join(""));
  }
</script>

{#each sentence.map(resolved) as part, index (index)}
  {#if typeof part === "string"}
    {part}
  {:else if "seat" in part}
    {const whose = $derived(part.form === "possessive")}
    <span class={{ seat: !plain }} style:--seat={seatColour(part.seat)}>
      {#if part.seat === session.seat && part.form !== "name"}
        {readerWord(whose, opens(index))}
      {:else}
        <bdi>{session.scene.chairs[part.seat]?.name}</bdi>{whose ? "’s" : ""}
      {/if}
    </span>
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
