<!-- An open set: its cards, its grid, its tests, its output and its versions. -->
<script lang="ts">
  import { untrack } from "svelte";
  import WithSets from "../cards/WithSets.svelte";
  import History from "../documents/History.svelte";
  import type { KeptDocument } from "../documents/kept.svelte";
  import Manage from "../documents/Manage.svelte";
  import Output from "../documents/Output.svelte";
  import Upload from "../documents/Upload.svelte";
  import Warning from "../documents/Warning.svelte";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import Dialog from "../ui/Dialog.svelte";
  import Marked from "../ui/Marked.svelte";
  import { queried, setQuery } from "../wire/address";
  import type { Row } from "../wire/types";
  import CardForm from "./CardForm.svelte";
  import { newRow, USUAL_TYPE } from "./columns";
  import DeckWarnings from "./DeckWarnings.svelte";
  import Grid from "./Grid.svelte";
  import Lab from "./Lab.svelte";
  import Tiles from "./Tiles.svelte";

  let { kept }: { kept: KeptDocument } = $props();
  const TABS = ["cards", "grid", "test", "print", "versions"] as const;
  const { own, check } = $derived(kept.opened);
  const finished = $derived(Object.keys(check.ids).length);
  const unfinished = $derived(Object.keys(check.mistakes).length);
  // Earlier addresses have the tab with a capital.
  let tab = $state(TABS.find((each) => each === queried("tab")?.toLowerCase()) ?? TABS[0]);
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
    if (!open && tab !== "grid" && drawn.content !== content)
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
<nav class="row" aria-label={t("workshop-tabs")}>
  {#each TABS as each (each)}
    <button class="button" aria-pressed={tab === each} onclick={() => (tab = each)}>
      {t(`workshop-tab-${each}`)}
    </button>
  {/each}
</nav>
<DeckWarnings {kept} />
{#if removed}
  {const row = $derived(removed)}
  <p class="row">
    <span>
      {row.cells.name
        ? t("workshop-card-removed", { name: row.cells.name })
        : t("workshop-unnamed-card-removed")}
    </span>
    <button class="button" onclick={() => undo(row)}>{t("workshop-undo")}</button>
  </p>
{/if}
{#if tab === "cards" || tab === "grid"}
  <div class="row">
    {#if own}<button class="button main" onclick={() => (open = newRow({ type: USUAL_TYPE }))}>
        {t("workshop-new-card")}
      </button>{/if}
    <input
      type="search"
      aria-label={t("workshop-search")}
      placeholder={t("workshop-search-hint")}
      bind:value={search}
    />
    <span class="quiet">
      {#if unfinished}
        <Marked
          sentence={say("workshop-different-and-unfinished", { count: finished, unfinished })}
        >
          {#snippet bad(text: string)}<b class="bad">{text}</b>{/snippet}
        </Marked>
      {:else}{t("workshop-different", { count: finished })}{/if}
    </span>
  </div>
  {#if check.warnings.length}
    <details>
      <summary>{t("workshop-notes", { count: check.warnings.length })}</summary>
      <ul>
        {#each check.warnings as warning, index (index)}<li><Warning {warning} /></li>{/each}
      </ul>
    </details>
  {/if}
{/if}
{#if tab === "cards"}
  <WithSets sets={drawn.sets}>
    <Tiles rows={found} check={drawn.check} onopen={(row) => (open = row)} />
  </WithSets>
{:else if tab === "grid"}
  <Grid {kept} rows={found} onopen={(row) => (open = row)} />
{:else if tab === "print"}
  {#if unfinished}<p class="bad">
      {t("workshop-not-printed", { count: unfinished })}
    </p>{/if}
  <WithSets sets={drawn.sets}><Output sets={kept.id} {kept} /></WithSets>
{:else if tab === "versions"}
  {#if own}
    <div class="row">
      <Upload label={t("workshop-upload-version")} like={kept.id} onkept={() => kept.reload()} />
    </div>
  {/if}
  <History {kept} />
{/if}
<!-- A test goes on while its set is being looked at. -->
<div lang="en" class={{ stack: tab === "test" }} hidden={tab !== "test"}><Lab {kept} /></div>
{#if open}
  {const row = $derived(open)}
  <Dialog
    wide
    title={own ? t("workshop-form-edit") : t("workshop-form-view")}
    onclose={() => (open = undefined)}
  >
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
