<!-- What can be done with any open set or deck: naming, sharing, copying and removing it. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import Dialog from "../ui/Dialog.svelte";
  import Invitation from "../ui/Invitation.svelte";
  import Marked from "../ui/Marked.svelte";
  import Reach from "../ui/Reach.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { HAS_SERVER } from "../wire/connection";
  import { go } from "../wire/navigation";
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
    go(`${page}/${id}${document.kind === "deck" ? location.search : ""}`);
  }

  async function remove() {
    await kept.save();
    await api.removeDocument(kept.id);
    go("workshop");
  }
</script>

<div class="row">
  {#if own}
    <label class="field">
      <span>
        {t("document-name")} · <SaveState
          {kept}
          as={(typed ?? kept.name).trim() === kept.name.trim() ? "" : kept.name}
        />
      </span>
      <input
        aria-label={t("document-name-of", { kind: document.kind })}
        maxlength="60"
        dir="auto"
        bind:value={() => typed ?? kept.name, (name) => kept.change({ name: (typed = name) })}
        onblur={() => (typed = null)}
      />
    </label>
    {#if HAS_SERVER}<button class="button" onclick={() => (sharing = true)}>
        {t("document-share")}
      </button>{/if}
    <button class="button" onclick={() => task.run(copy)}>{t("document-copy")}</button>
    {#if removed}
      <button class="button main" onclick={() => task.run(() => kept.restore(null))}>
        {t("document-removed")}
      </button>
    {:else}
      <button class="button" onclick={() => task.run(remove)}>{t("document-remove")}</button>
    {/if}
  {:else}
    <p><Marked sentence={say("document-not-own", { name: kept.name, kind: document.kind })} /></p>
    <button class="button main" onclick={() => task.run(copy)}>{t("document-copy-as-own")}</button>
  {/if}
</div>
<Trouble text={task.trouble} />
{#if HAS_SERVER && link_withdrawn}
  <WithdrawnLink id={kept.id} name={kept.name} {link} onread={() => kept.reload()} />
{/if}
{#if sharing}
  <Dialog
    title={t("document-share-title", { kind: document.kind })}
    onclose={() => (sharing = replaced = false)}
  >
    <p>{t("document-share-warning", { kind: document.kind })}</p>
    {#if removed}<p class="bad">{t("document-link-dead")}</p>{/if}
    <Reach onchange={() => kept.reload()} />
    {#key link}<Invitation label={t("document-link")} {link} />{/key}
    <p class="quiet" aria-live="polite">
      {replaced ? t("document-link-replaced") : t("document-link-replace-warning")}
    </p>
    <Trouble text={replacing.trouble} />
    {#snippet footer()}
      <button class="button" onclick={() => replacing.run(replaceLink)}>
        {t("document-link-replace")}
      </button>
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
