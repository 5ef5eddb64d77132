<!-- An open set: its cards, its grid, its tests, its output and its versions. -->
<script lang="ts">
  import { untrack } from "svelte";
  import WithSets from "../cards/WithSets.svelte";
  import History from "../documents/History.svelte";
  import type { KeptDocument } from "../documents/kept.svelte";
  import Manage from "../documents/Manage.svelte";
  import Output from "../documents/Output.svelte";
  import Upload from "../documents/Upload.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { queried, setQuery } from "../wire/address";
  import type { Row } from "../wire/types";
  import { count } from "../words/format";
  import CardForm from "./CardForm.svelte";
  import { newRow } from "./columns";
  import DeckWarnings from "./DeckWarnings.svelte";
  import Grid from "./Grid.svelte";
  import Lab from "./Lab.svelte";
  import Tiles from "./Tiles.svelte";

  let { kept }: { kept: KeptDocument } = $props();
  const TABS = ["Cards", "Grid", "Test", "Print", "Versions"];
  const { own, check } = $derived(kept.opened);
  const unfinished = $derived(Object.keys(check.mistakes).length);
  let tab = $state(TABS.find((each) => each === queried("tab")) ?? TABS[0]);
  let open = $state.raw(untrack(() => kept.rows.find(({ key }) => key === queried("card"))));
  let removed: Row | null = $state.raw(null);
  let search = $state("");
  const content = $derived(JSON.stringify(kept.opened.document));
  /** Drawing a whole set is slow, so it waits while a card's form is open. */
  let drawn = $state.raw(untrack(() => ({ content, check, sets: [kept.id] })));

  // Rows are found by what they held when the search was made, so that none vanishes as it is typed in.
  const hidden = $derived.by(() => {
    const words = search.toLowerCase().split(/\s+/);
    const text = (row: Row) => Object.values(row.cells).join(" ").toLowerCase();
    return new Set(
      untrack(() => kept.rows)
        .filter((row) => !words.every((word) => text(row).includes(word)))
        .map(({ key }) => key),
    );
  });
  const found = $derived(kept.rows.filter(({ key }) => !hidden.has(key)));

  $effect(() => {
    if (!open && tab !== "Grid" && drawn.content !== content)
      drawn = { content, check, sets: [kept.id] };
  });
  $effect(() => {
    setQuery("tab", tab === TABS[0] ? null : tab);
    setQuery("card", open?.key ?? null);
  });

  function remove(row: Row) {
    kept.change({ removed: [row.key] });
    [open, removed] = [undefined, row];
  }

  function undo(row: Row) {
    kept.change({ rows: [row] });
    removed = null;
  }
</script>

<Manage {kept} />
<nav class="row" aria-label="This set">
  {#each TABS as each (each)}
    <button class="button" aria-pressed={tab === each} onclick={() => (tab = each)}>{each}</button>
  {/each}
</nav>
<DeckWarnings {kept} />
{#if removed}
  {const row = $derived(removed)}
  <p class="row">
    <span><bdi>{row.cells.name || "The card"}</bdi> is removed.</span>
    <button class="button" onclick={() => undo(row)}>Undo</button>
  </p>
{/if}
{#if tab === "Cards" || tab === "Grid"}
  <div class="row">
    {#if own}<button class="button main" onclick={() => (open = newRow({ type: "Crew" }))}>
        New card
      </button>{/if}
    <input type="search" aria-label="Search this set" placeholder="Search" bind:value={search} />
    <span class="quiet">
      {count(Object.keys(check.ids).length, "different card")}{#if unfinished}, and <b class="bad">
          {unfinished} unfinished
        </b>{/if}
    </span>
  </div>
  {#if check.warnings.length}
    <details>
      <summary>{count(check.warnings.length, "note")} on this set</summary>
      <ul>
        {#each check.warnings as warning, index (index)}<li>Note: {warning}.</li>{/each}
      </ul>
    </details>
  {/if}
{/if}
{#if tab === "Cards"}
  <WithSets sets={drawn.sets}>
    <Tiles rows={found} check={drawn.check} onopen={(row) => (open = row)} />
  </WithSets>
{:else if tab === "Grid"}
  <Grid {kept} rows={found} onopen={(row) => (open = row)} />
{:else if tab === "Print"}
  {#if unfinished}<p class="bad">
      {count(unfinished, "unfinished card")} will not be printed.
    </p>{/if}
  <WithSets sets={drawn.sets}><Output sets={kept.id} {kept} /></WithSets>
{:else if tab === "Versions"}
  {#if own}
    <div class="row">
      <Upload label="Upload a new version" like={kept.id} onkept={() => kept.reload()} />
    </div>
  {/if}
  <History {kept} />
{/if}
<!-- A test goes on while its set is being looked at. -->
<div class={{ stack: tab === "Test" }} hidden={tab !== "Test"}><Lab {kept} /></div>
{#if open}
  {const row = $derived(open)}
  <Dialog wide title={own ? "Edit a card" : "A card"} onclose={() => (open = undefined)}>
    {#key row.key}<CardForm {kept} {row} onopen={(next) => (open = next)} onremove={remove} />{/key}
  </Dialog>
{/if}

<style>
  nav {
    gap: 0.25rem;
  }
  nav .button {
    flex: 1 1 auto;
    max-width: 9rem;
    padding-inline: 0.4em;
  }
  [type="search"] {
    flex: 0 1 14rem;
    width: 8rem;
  }
</style>
