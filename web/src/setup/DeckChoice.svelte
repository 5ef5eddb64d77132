<script lang="ts">
  import { collection, deckName, shownDeckName, startersFor } from "../cards/collection.svelte";
  import { t } from "../language/messages.svelte";

  /** `chosen` is a deck's name, `list` its text if that is known, and `table` the code of the table that it is for. */
  type Props = {
    label: string;
    sets: string[];
    chosen?: string | null;
    list?: string;
    table?: string;
    onchange: (deck: string) => void;
  };
  let { label, sets, chosen, list = "", table, onchange }: Props = $props();
  const joined = $derived(sets.join("+"));
  const starters = $derived(startersFor(joined.split("+")));
</script>

{#snippet group(label: string, lists: string[])}
  {#if lists.length}
    <optgroup {label}>
      {#each lists as text, index (index)}<option value={text}>
          {shownDeckName(deckName(text))}
        </option>{/each}
    </optgroup>
  {/if}
{/snippet}

{#await starters then lists}
  {const own = $derived(collection.decks.map(({ contents }) => contents.text))}
  {const named = $derived([...own, ...lists].filter((text) => deckName(text) === chosen))}
  <div class="row">
    <label class="field">
      {label}
      <select
        value={named.find((text) => text === list) ?? named[0] ?? ""}
        onchange={(event) => onchange((list = event.currentTarget.value))}
      >
        <option value="">{t("setup-deck-any")}</option>
        {@render group(t("setup-decks-own"), own)}
        {@render group(t("setup-decks-starter"), lists)}
      </select>
    </label>
    <a class="button" href="decks?sets={joined}{table ? `&table=${table}` : ''}">
      {t("setup-deck-build")}
    </a>
  </div>
{/await}

<style>
  .row {
    align-items: flex-end;
  }
</style>
