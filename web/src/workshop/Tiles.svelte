<!-- A set's rows as cards. One that is unfinished, or is no card, is a plain tile. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";
  import type { Check, Row } from "../wire/types";
  import { mistakeText } from "./columns";

  let { rows, check, onopen }: { rows: Row[]; check: Check; onopen: (row: Row) => void } = $props();
  const MOST_SHOWN = 300;
  const drawn = new Set(getLibrary().catalogue.faces.map(({ id }) => id));
  /** Unfinished cards come first, and factions and keywords last. */
  const rank = ({ key }: Row) => (check.mistakes[key] ? 0 : check.ids[key] ? 1 : 2);
</script>

<ul>
  {#each rows.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_SHOWN) as row (row.key)}
    {const mistake = $derived(check.mistakes[row.key]?.[0])}
    <li>
      {#if drawn.has(check.ids[row.key])}
        <button onclick={() => onopen(row)}>
          <span class="unseen">{row.cells.name}</span><Card id={check.ids[row.key]} />
        </button>
      {:else}
        <button class="panel stack" onclick={() => onopen(row)}>
          <b><bdi>{row.cells.name || t("workshop-no-name")}</bdi></b>
          <span class="quiet" lang="en">{row.cells.type}</span>
          {#if mistake}
            <span class="bad" lang="en">{mistakeText(mistake)}</span>
          {/if}
        </button>
      {/if}
    </li>
  {/each}
</ul>
{#if rows.length > MOST_SHOWN}<p class="quiet">
    {t("workshop-search-for-more", { count: MOST_SHOWN })}
  </p>{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(12.5rem, 42vw), 1fr));
    gap: 0.7rem;
  }
  button {
    width: 100%;
  }
  .panel {
    aspect-ratio: 63 / 88;
    padding: 0.8rem;
  }
</style>
