<!-- A set's or a deck's versions: what each changed, and going back to one. -->
<script lang="ts">
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import { moment } from "../words/dates";
  import ChangeList from "./ChangeList.svelte";
  import DeleteVersions from "./DeleteVersions.svelte";
  import EarlierVersions from "./EarlierVersions.svelte";
  import type { KeptDocument } from "./kept.svelte";

  let { kept }: { kept: KeptDocument } = $props();
  const task = new Task();
  const { id, own, document, revision } = $derived(kept.opened);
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
      A note for this version <input maxlength="60" required bind:value={note} />
    </label>
    <button class="button">Keep this version</button>
  </form>
{/if}
<Trouble text={task.trouble} />
<ol aria-label="Versions">
  {#each kept.versions as { number, note, updated }, place (number)}
    <li>
      <div class="row">
        <p>
          <b>Version {number}</b>{place ? "" : ", the latest"} · <bdi>{note || "Edited"}</bdi>
          <span class="quiet">{moment(updated)}</span>
        </p>
        {#if place}
          <button
            class="button"
            aria-label={document.kind === "set"
              ? `Changes since version ${number}`
              : `Its list in version ${number}`}
            aria-expanded={shown === number}
            onclick={() => (shown = shown === number ? null : number)}
          >
            {document.kind === "set" ? "Changes since" : "Its list"}
          </button>
          {#if own}
            <button
              class="button"
              aria-label="Restore version {number}"
              onclick={() => task.run(() => kept.restore(number))}
            >
              Restore
            </button>
            <button
              class="button plain"
              aria-label="Delete version {number}"
              onclick={() => (deleting = number)}
            >
              Delete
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
          <pre>{document.kind === "deck" ? document.text : ""}</pre>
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
