<script lang="ts">
  import { deckName, editionOf, savedDecks, startersFor } from "../cards/collection.svelte";

  /** `chosen` is the name of the deck that a table has accepted. */
  type Props = {
    label: string;
    sets: string[];
    chosen?: string | null;
    onchange: (deck: string) => void;
  };
  let { label, sets, chosen, onchange }: Props = $props();
  const edition = $derived(editionOf(sets));
  const starters = $derived(startersFor(edition));
</script>

{#await starters then lists}
  {const all = $derived([...Object.values(savedDecks.value), ...lists])}
  <div class="row">
    <label class="field">
      {label}
      <select
        value={all.find((text) => deckName(text) === chosen) ?? ""}
        onchange={(event) => onchange(event.currentTarget.value)}
      >
        <option value="">Any starter deck</option>
        {#each all as text, index (index)}<option value={text}>{deckName(text)}</option>{/each}
      </select>
    </label>
    <a class="button" href="decks">Build a deck</a>
  </div>
{/await}

<style>
  .row {
    align-items: flex-end;
  }
</style>
