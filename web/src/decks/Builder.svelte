<!-- A deck being built. Whether it is legal is the server's to say, after every change. -->
<script lang="ts">
  import { deckName, deckText, savedDecks, startersFor } from "../cards/collection.svelte";
  import { getLibrary } from "../cards/library";
  import { stored } from "../device/stored.svelte";
  import { api, reasonOf } from "../wire/api";
  import type { DeckList } from "../wire/types";
  import Pool from "./Pool.svelte";
  import ShipChoice from "../setup/ShipChoice.svelte";

  let { sets }: { sets: string } = $props();
  const library = getLibrary();
  const { faces } = library.catalogue;
  const draft = stored("draft", "Format: 1\nDeck: My deck\n");
  const starters = $derived(startersFor(sets.split("+")));
  let deck: DeckList = $state.raw({
    name: "",
    ship: null,
    cards: {},
    power: "",
    problems: ["Checking…"],
  });
  const size = $derived(Object.values(deck.cards).reduce((sum, copies) => sum + copies, 0));
  const saved = $derived(
    Object.hasOwn(savedDecks.value, deck.name) && savedDecks.value[deck.name] === draft.value,
  );

  $effect(() => {
    const text = draft.value;
    api<DeckList>("decks", JSON.stringify({ sets, text })).then(
      (read) => text === draft.value && (deck = read),
      (error) => (deck = { ...deck, problems: [reasonOf(error)] }),
    );
  });

  /** A name that two sets share means the first set's card, so the other goes by its id. */
  const callIt = (id: string) =>
    faces.find((face) => face.name === library.name(id))?.id === id ? library.name(id) : id;

  function change(changes: Partial<DeckList>) {
    deck = { ...deck, ...changes };
    draft.value = deckText(deck, callIt);
  }

  function forget() {
    savedDecks.value = Object.fromEntries(
      Object.entries(savedDecks.value).filter(([name]) => name !== deck.name),
    );
  }

  function download() {
    const link = Object.assign(document.createElement("a"), { download: `${deck.name}.txt` });
    link.href = URL.createObjectURL(new Blob([draft.value]));
    link.click();
  }
</script>

<div class="builder">
  <section class="panel stack" aria-label="Your deck">
    {#await starters then lists}
      <select
        aria-label="Open a deck"
        bind:value={() => "", (text) => text && (draft.value = text)}
      >
        <option value="">Open a deck…</option>
        <option value="Deck: New deck">An empty deck</option>
        {#each [...Object.values(savedDecks.value), ...lists] as text, index (index)}<option
            value={text}
          >
            {deckName(text)}
          </option>{/each}
      </select>
    {/await}
    <label class="field">
      Name <input
        maxlength="60"
        value={deck.name}
        onchange={(event) => change({ name: event.currentTarget.value })}
      />
    </label>
    <ShipChoice
      label="Ship"
      none="Choose…"
      {faces}
      ship={deck.ship}
      onchange={(ship) => change({ ship })}
    />
    <div class="row">
      <button
        class="button main"
        disabled={saved}
        onclick={() => (savedDecks.value = { ...savedDecks.value, [deck.name]: draft.value })}
      >
        {saved ? "Saved" : "Save"}
      </button>
      {#if saved}<button class="button" onclick={forget}>Delete</button>{/if}
      <button class="button" onclick={download}>Export</button>
    </div>
    <details>
      <summary>Import or edit as text</summary>
      <input
        type="file"
        aria-label="Deck file"
        onchange={async ({ currentTarget: { files } }) =>
          files?.[0] && (draft.value = await files[0].text())}
      />
      <textarea aria-label="Deck list" rows="12" bind:value={draft.value}></textarea>
    </details>
    <p class="quiet">
      To play it, choose Retribution in the options on the <a href="./">first page</a>.
    </p>
  </section>
  <div class="stack">
    <div class="verdict panel" role="status">
      <b>{size} cards{deck.power && `, ${deck.power}`}.</b>
      {#each deck.problems as problem, index (index)}<span class="bad">{problem} </span>{:else}<span
          class="good"
        >
          This deck is legal.
        </span>{/each}
    </div>
    <Pool
      counts={deck.cards}
      onchange={(card, copies) => change({ cards: { ...deck.cards, [card]: copies } })}
    />
  </div>
</div>

<style>
  .builder {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: 0.9rem;
  }
  section {
    flex: 1 1 18rem;
    padding: 0.9rem;
  }
  .builder > div {
    flex: 9 1 30rem;
  }
  .verdict {
    position: sticky;
    z-index: 1;
    top: 0.3rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4em;
    padding: 0.6rem 0.9rem;
  }
  textarea,
  [type="file"] {
    width: 100%;
    margin-top: 0.4rem;
    font: inherit;
  }
</style>
