<!-- A set's or a deck's versions: what each changed, and going back to one. -->
<script lang="ts">
  import { moment } from "../language/format";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import Marked from "../ui/Marked.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import ChangeList from "./ChangeList.svelte";
  import DeleteVersions from "./DeleteVersions.svelte";
  import EarlierVersions from "./EarlierVersions.svelte";
  import type { KeptDocument } from "./kept.svelte";
  import { notesText } from "./notes";

  let { kept }: { kept: KeptDocument } = $props();
  const task = new Task();
  const { id, own, document, revision } = $derived(kept.opened);
  const look = $derived(document.kind === "set" ? "changes" : "list");
  let note = $state("");
  let deleting: number | null = $state(null);
  let shown: number | null = $state(null);

  function keep(event: SubmitEvent) {
    event.preventDefault();
    void task.run(() => kept.mark(note.trim()).then(() => (note = "")));
  }
</script>

{#if own}
  <form class="row" onsubmit={keep}>
    <label class="field">
      {t("document-version-note")} <input maxlength="60" required bind:value={note} />
    </label>
    <button class="button">{t("document-version-keep")}</button>
  </form>
{/if}
<Trouble text={task.trouble} />
<ol aria-label={t("document-versions")}>
  {#each kept.versions as { number, note, updated }, place (number)}
    <li>
      <div class="row">
        <p>
          <Marked
            sentence={say(place ? "document-version" : "document-version-latest", { number })}
          /> · <bdi>{notesText(note)}</bdi>
          <span class="quiet">{moment(updated)}</span>
        </p>
        {#if place}
          <button
            class="button"
            aria-label={t(`document-${look}.spoken`, { number })}
            aria-expanded={shown === number}
            onclick={() => (shown = shown === number ? null : number)}
          >
            {t(`document-${look}`)}
          </button>
          {#if own}
            <button
              class="button"
              aria-label={t("document-restore.spoken", { number })}
              onclick={() => task.run(() => kept.restore(number))}
            >
              {t("document-restore")}
            </button>
            <button
              class="button plain"
              aria-label={t("document-delete.spoken", { number })}
              onclick={() => (deleting = number)}
            >
              {t("document-delete")}
            </button>
          {/if}
        {/if}
      </div>
      {#if shown === number && document.kind === "set"}
        {#key revision}{#await api.changesSince(id, `${id}v${number}`) then changes}
            <ChangeList {changes} />
          {:catch error}<Trouble text={reasonOf(error)} />{/await}{/key}
      {:else if shown === number}
        {#await api.openDocument(`${id}v${number}`) then { document }}
          <pre translate="no">{document.kind === "deck" ? document.text : ""}</pre>
        {:catch error}<Trouble text={reasonOf(error)} />{/await}
      {/if}
    </li>
  {/each}
</ol>
<EarlierVersions {kept} />
{#if deleting}<DeleteVersions {kept} number={deleting} onclose={() => (deleting = null)} />{/if}

<style>
  form {
    align-items: flex-end;
  }
  li {
    padding: 0.4rem 0;
    border-top: 1px solid var(--rule);
  }
  li p {
    flex: 1 1 12rem;
  }
  span {
    display: block;
  }
  pre {
    font: inherit;
    white-space: pre-wrap;
  }
</style>
