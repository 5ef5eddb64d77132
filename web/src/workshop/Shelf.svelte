<!-- A player's sets and decks, and ways to begin another. -->
<script lang="ts">
  import { builtInNames, collection } from "../cards/collection.svelte";
  import Upload from "../documents/Upload.svelte";
  import WithdrawnLink from "../documents/WithdrawnLink.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import * as api from "../wire/routes";
  import type { Listed } from "../wire/types";
  import { count } from "../words/format";
  import { moment } from "../words/dates";

  const task = new Task();
  const removed = $derived(collection.documents.filter((each) => each.removed));
  let deleting: Listed | null = $state.raw(null);
  const megabytes = (bytes: number) => Math.ceil(bytes / 1e6);
  const load = () => void task.run(() => collection.load());
  load();

  const begin = (copy: string | null) =>
    task.run(async () => {
      const { id } = await api.newDocument({ copy });
      location.assign(`workshop/${id}`);
      await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
    });
  const act = (work: () => Promise<unknown>) =>
    task.run(() => work().then(() => ((deleting = null), collection.load())));
</script>

<svelte:window onpageshow={(event) => event.persisted && setTimeout(load)} />

{#snippet list(label: string, documents: Listed[])}
  <ul class="stack" aria-label={label}>
    {#each documents as each (each.id)}
      {const { id, kind, name, updated, contents } = $derived(each)}
      <li class="row">
        <a class="panel" href="{kind === 'set' ? 'workshop' : 'decks'}/{id}">
          <b><bdi>{name}</bdi></b>
          <span class="quiet">
            {kind === "set" ? count(contents.cards, "card") : "Deck"}{contents.unfinished
              ? `, ${contents.unfinished} unfinished`
              : ""}
            · {moment(updated)}
          </span>
        </a>
        {#if each.removed}
          <button
            class="button"
            aria-label="Restore {name}"
            onclick={() => act(() => api.restoreDocument(id, {}))}
          >
            Restore
          </button>
          <button
            class="button"
            aria-label="Delete {name} for good"
            onclick={() => (deleting = each)}
          >
            Delete
          </button>
        {:else}
          <button
            class="button"
            aria-label="Remove {name}"
            onclick={() => act(() => api.removeDocument(id))}
          >
            Remove
          </button>
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

<p>
  Type in a box of cards, or design your own. Then try them, test them with bots, and print them.
  <a href="manual/own-cards">How it works</a>
</p>
<div class="row">
  <button class="button main" disabled={task.busy} onclick={() => begin(null)}>New set</button>
  <select
    aria-label="Start from a built-in set"
    disabled={task.busy}
    bind:value={() => "", (key) => key && begin(key)}
  >
    <option value="">Start from a built-in set…</option>
    {#each Object.entries(builtInNames()) as [key, name] (key)}<option value={key}>
        {name}
      </option>{/each}
  </select>
  <Upload onkept={() => {}} />
  {#if task.busy && collection.shelf}<span class="quiet">One moment…</span>{/if}
</div>
<Trouble text={task.trouble} />
{#each collection.sets.filter((each) => each.link_withdrawn) as { id, name, link } (id)}
  <WithdrawnLink {id} {name} {link} onread={() => collection.load()} />
{/each}
{#if collection.shelf && !collection.sets.length && !collection.decks.length}
  <p class="quiet">
    Have you made sets in another browser, or at another address? On the computer that runs the
    game, open the link that it printed as it started. Anywhere else, <a href="log?devices">
      sign in
    </a>.
  </p>
{/if}
{#if collection.sets.length}<h2>Your sets</h2>
  {@render list("Your sets", collection.sets)}{/if}
{#if collection.decks.length}<h2>Your decks</h2>
  {@render list("Your decks", collection.decks)}{/if}
{#if removed.length}
  <details><summary>Removed: {removed.length}</summary>{@render list("Removed", removed)}</details>
{/if}
{#if collection.shelf?.documents.length}
  <p class="quiet">
    This server keeps them for you, with all their versions: {megabytes(
      collection.shelf.used_bytes,
    )} MB of {megabytes(collection.shelf.most_bytes)}.
  </p>
{/if}
{#if deleting}
  {const { id, name } = $derived(deleting)}
  <Dialog title="Delete it for good" onclose={() => (deleting = null)}>
    <p>
      <b><bdi>{name}</bdi></b> goes, with all of its versions and pictures. That can’t be undone.
    </p>
    {const decks = $derived(collection.decksUsing(id).map((deck) => deck.name))}
    {#if decks.length}
      <p class="bad">
        These decks will keep their lists, but lack its cards: <bdi>{decks.join(", ")}</bdi>.
      </p>
    {/if}
    {#snippet footer()}
      <button
        class="button alarm"
        onclick={() => act(() => api.removeDocument(id, { for_good: true }))}
      >
        Delete it
      </button>
      <button class="button main" onclick={() => (deleting = null)}>Keep it</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    gap: 0.4rem;
  }
  li a {
    display: grid;
    flex: 1 1 12rem;
    padding: 0.55rem 0.9rem;
    color: inherit;
    text-decoration: none;
  }
</style>
