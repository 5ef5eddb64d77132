<!-- What can be done with any open set or deck: naming, sharing, copying and removing it. -->
<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";
  import Invitation from "../ui/Invitation.svelte";
  import Reach from "../ui/Reach.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import * as api from "../wire/routes";
  import type { KeptDocument } from "./kept.svelte";
  import SaveState from "./SaveState.svelte";
  import WithdrawnLink from "./WithdrawnLink.svelte";

  let { kept }: { kept: KeptDocument } = $props();
  const task = new Task();
  const { own, removed, document, link, link_withdrawn } = $derived(kept.opened);
  const page = $derived(document.kind === "set" ? "workshop" : "decks");
  const replacing = new Task();
  let sharing = $state(false);
  /** While the caret is there, the server's tidying of the name must not change what is typed. */
  let typed: string | null = $state(null);
  let replaced = $state(false);

  async function replaceLink() {
    await kept.replaceLink();
    replaced = true;
  }

  async function copy() {
    await kept.save();
    const { id } = await api.newDocument({ copy: kept.id });
    location.assign(`${page}/${id}${document.kind === "deck" ? location.search : ""}`);
  }

  async function remove() {
    await kept.save();
    await api.removeDocument(kept.id);
    location.assign("workshop");
  }
</script>

<div class="row">
  {#if own}
    <label class="field">
      <span>
        Name · <SaveState
          {kept}
          as={(typed ?? kept.name).trim() === kept.name.trim() ? "" : kept.name}
        />
      </span>
      <input
        aria-label="Name of the {document.kind}"
        maxlength="60"
        dir="auto"
        bind:value={() => typed ?? kept.name, (name) => kept.change({ name: (typed = name) })}
        onblur={() => (typed = null)}
      />
    </label>
    <button class="button" onclick={() => (sharing = true)}>Share</button>
    <button class="button" onclick={() => task.run(copy)}>Copy</button>
    {#if removed}
      <button class="button main" onclick={() => task.run(() => kept.restore(null))}>
        It is removed: restore it
      </button>
    {:else}
      <button class="button" onclick={() => task.run(remove)}>Remove</button>
    {/if}
  {:else}
    <p><b><bdi>{kept.name}</bdi></b> is someone else’s {document.kind}.</p>
    <button class="button main" onclick={() => task.run(copy)}>Make a copy of my own</button>
  {/if}
</div>
<Trouble text={task.trouble} />
{#if link_withdrawn}
  <WithdrawnLink id={kept.id} name={kept.name} {link} onread={() => kept.reload()} />
{/if}
{#if sharing}
  <Dialog title="Share this {document.kind}" onclose={() => (sharing = replaced = false)}>
    <p>
      {#if document.kind === "set"}
        Anyone with this link can see this set, with its unfinished cards, versions and later
        changes, and make a copy.
      {:else}
        Anyone with this link can see this deck, its versions and the finished cards of its sets,
        and make a copy.
      {/if}
      Only you can change it.
    </p>
    {#if removed}<p class="bad">The link does not work until you restore it.</p>{/if}
    <Reach onchange={() => kept.reload()} />
    {#key link}<Invitation label="Link" {link} />{/key}
    <p class="quiet" aria-live="polite">
      {replaced
        ? "This is the new link. The old one no longer works."
        : "If you replace the link, the present one stops working for everyone who has it."}
    </p>
    <Trouble text={replacing.trouble} />
    {#snippet footer()}
      <button class="button" onclick={() => replacing.run(replaceLink)}>Replace the link</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .row {
    align-items: flex-end;
  }
  .field {
    flex-basis: 14rem;
  }
  p {
    align-self: center;
  }
</style>
