<!-- A player's sets and decks, and ways to begin another. -->
<script lang="ts">
  import { builtInNames, collection } from "../cards/collection.svelte";
  import Upload from "../documents/Upload.svelte";
  import WithdrawnLink from "../documents/WithdrawnLink.svelte";
  import { moment } from "../language/format";
  import { isolated } from "../language/isolated";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import Dialog from "../ui/Dialog.svelte";
  import Marked from "../ui/Marked.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { HAS_SERVER } from "../wire/connection";
  import * as api from "../wire/routes";
  import type { Listed } from "../wire/types";

  const task = new Task();
  const removed = $derived(collection.documents.filter((each) => each.removed));
  let deleting: Listed | null = $state.raw(null);
  const megabytes = (bytes: number) => Math.ceil(bytes / 1e6);
  const load = () => void task.run(() => collection.load());
  load();

  function summary({ kind, contents: { cards: count, unfinished } }: Listed): string {
    if (kind === "deck") return t("workshop-deck");
    return unfinished
      ? t("workshop-cards-and-unfinished", { count, unfinished })
      : t("workshop-cards", { count });
  }

  function pageOf({ kind, id }: Listed): string {
    if (kind === "deck") return `decks/${id}`;
    return HAS_SERVER ? `workshop/${id}` : `cards?sets=${id}`;
  }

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
      {const { id, name, updated } = $derived(each)}
      <li class="row">
        <a class="panel" href={pageOf(each)}>
          <b><bdi>{name}</bdi></b>
          <span class="quiet">
            {summary(each)}
            · {moment(updated)}
          </span>
        </a>
        {#if each.removed}
          <button
            class="button"
            aria-label={t("workshop-restore.spoken", { name })}
            onclick={() => act(() => api.restoreDocument(id, {}))}
          >
            {t("workshop-restore")}
          </button>
          <button
            class="button"
            aria-label={t("workshop-delete.spoken", { name })}
            onclick={() => (deleting = each)}
          >
            {t("workshop-delete")}
          </button>
        {:else}
          <button
            class="button"
            aria-label={t("workshop-remove.spoken", { name })}
            onclick={() => act(() => api.removeDocument(id))}
          >
            {t("workshop-remove")}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

<p><Marked sentence={say("workshop-introduction")} manual="manual/own-cards" /></p>
<div class="row">
  {#if HAS_SERVER}
    <button class="button main" disabled={task.busy} onclick={() => begin(null)}>
      {t("workshop-new-set")}
    </button>
    <select
      aria-label={t("workshop-from-built-in")}
      disabled={task.busy}
      bind:value={() => "", (key) => key && begin(key)}
    >
      <option value="">{t("workshop-from-built-in-prompt")}</option>
      {#each Object.entries(builtInNames()) as [key, name] (key)}<option value={key}>
          {name}
        </option>{/each}
    </select>{/if}
  <Upload onkept={() => {}} />
  {#if task.busy && collection.shelf}<span class="quiet">{t("workshop-busy")}</span>{/if}
</div>
<Trouble text={task.trouble} />
{#each collection.sets.filter((each) => HAS_SERVER && each.link_withdrawn) as { id, name, link } (id)}
  <WithdrawnLink {id} {name} {link} onread={() => collection.load()} />
{/each}
{#if HAS_SERVER && collection.shelf && !collection.sets.length && !collection.decks.length}
  <p class="quiet">
    <Marked sentence={say("workshop-elsewhere")} devices="log?devices" />
  </p>
{/if}
{#if collection.sets.length}<h2>{t("workshop-sets")}</h2>
  {@render list(t("workshop-sets"), collection.sets)}{/if}
{#if collection.decks.length}<h2>{t("workshop-decks")}</h2>
  {@render list(t("workshop-decks"), collection.decks)}{/if}
{#if removed.length}
  <details>
    <summary>{t("workshop-removed-count", { count: removed.length })}</summary>{@render list(
      t("workshop-removed"),
      removed,
    )}
  </details>
{/if}
{#if collection.shelf?.documents.length}
  <p class="quiet">
    {t("workshop-space", {
      used: megabytes(collection.shelf.used_bytes),
      most: megabytes(collection.shelf.most_bytes),
    })}
  </p>
{/if}
{#if deleting}
  {const { id, name } = $derived(deleting)}
  <Dialog title={t("workshop-delete-title")} onclose={() => (deleting = null)}>
    <p>
      <Marked sentence={say("workshop-delete-warning", { name })} />
    </p>
    {const decks = $derived(collection.decksUsing(id).map((deck) => deck.name))}
    {#if decks.length}
      <p class="bad">
        {t("workshop-delete-decks", { decks: decks.map(isolated).join(", ") })}
      </p>
    {/if}
    {#snippet footer()}
      <button
        class="button alarm"
        onclick={() => act(() => api.removeDocument(id, { for_good: true }))}
      >
        {t("workshop-delete-confirm")}
      </button>
      <button class="button main" onclick={() => (deleting = null)}>
        {t("workshop-delete-cancel")}
      </button>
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
