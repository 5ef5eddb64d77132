<script lang="ts">
  import { collection, deckName, startersFor } from "../cards/collection.svelte";

  /** `chosen` is a deck's name, and `table` the code of the table that it is for. */
  type Props = {
    label: string;
    sets: string[];
    chosen?: string | null;
    table?: string;
    onchange: (deck: string) => void;
  };
  let { label, sets, chosen, table, onchange }: Props = $props();
  const joined = $derived(sets.join("+"));
  const starters = $derived(startersFor(joined.split("+")));
</script>

{#await starters then lists}
  {const all = $derived([...collection.decks.map(({ contents }) => contents.text), ...lists])}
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
    <a class="button" href="decks?sets={joined}{table ? `&table=${table}` : ''}">Build a deck</a>
  </div>
{/await}

<style>
  .row {
    align-items: flex-end;
  }
</style>
