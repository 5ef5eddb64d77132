<!-- Testing a set with bots, or comparing it with another version. Closing the socket stops it. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { builtInNames, collection } from "../cards/collection.svelte";
  import { saveFile } from "../device/files";
  import EarlierVersions from "../documents/EarlierVersions.svelte";
  import type { KeptDocument } from "../documents/kept.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import type { LabNews, LabRun } from "../wire/types";

  let { kept }: { kept: KeptDocument } = $props();
  const IDLE = { done: 0, total: 0, report: "", error: "" };
  let games = $state(200);
  let experiments = $state(false);
  let against = $state("");
  let news: LabNews = $state.raw(IDLE);
  let socket: WebSocket | null = $state.raw(null);
  const body = $derived(
    new DOMParser()
      .parseFromString(news.report.replace(/<style>.*?<\/style>/s, ""), "text/html")
      .querySelector("main")?.innerHTML,
  );

  async function start() {
    const run: LabRun = { sets: kept.id, games, experiments, against: against || null };
    const saving = kept.mark("Tested");
    const own = (socket = api.labSocket() as WebSocket); // Only a server has a lab.
    news = IDLE;
    own.onopen = () =>
      saving.then(
        () => own.send(JSON.stringify(run)),
        (error) => stop(reasonOf(error)),
      );
    own.onmessage = ({ data }) => (news = JSON.parse(data));
    own.onclose = () => {
      socket = null;
      if (!news.report && !news.error) stop("The connection was lost, so the test has stopped.");
    };
  }

  function stop(error = "") {
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
    [socket, news] = [null, { ...IDLE, error }];
  }
  onDestroy(stop);
</script>

<p>
  Four bots play this set, and the report says what stands out. A set that is no whole game is
  shuffled in with the second edition.
</p>
<fieldset class="row" disabled={!!socket}>
  <label class="field">
    Games
    <select bind:value={games}>
      {#each [40, 200, 600, 2000] as each (each)}<option value={each}>{each}</option>{/each}
    </select>
  </label>
  <label class="field">
    Compare with
    <select bind:value={against}>
      <option value="">Nothing</option>
      {#each kept.versions.slice(1) as { number, note } (number)}
        <option value="{kept.id}v{number}">Version {number}: {note || "Edited"}</option>
      {/each}
      {#each collection.sets.filter(({ id }) => id !== kept.id) as { id, name } (id)}
        <option value={id}>{name}</option>
      {/each}
      {#each Object.entries(builtInNames()) as [key, name] (key)}<option value={key}>
          {name}
        </option>{/each}
    </select>
  </label>
  <EarlierVersions {kept} />
  {#if !against}
    <label class="check">
      <input type="checkbox" bind:checked={experiments} />Measure cards against blanks too (ten
      times as long)
    </label>
  {/if}
</fieldset>
<div class="row">
  {#if socket}
    <progress aria-label="Games played" max={news.total || 1} value={news.done}></progress>
    <span>{Math.floor((100 * news.done) / (news.total || 1))}%</span>
    <button class="button" onclick={() => stop()}>Stop</button>
  {:else}
    <button class="button main" onclick={start}>
      {against ? "Compare them" : "Test this set"}
    </button>
    {#if news.report}
      <button
        class="button"
        onclick={() => saveFile(`${kept.name} report.html`, new Blob([news.report]))}
      >
        Save the report
      </button>
    {/if}
  {/if}
</div>
<Trouble text={news.error} />
{#if body}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="report scrolls" aria-label="Report" tabindex="0">
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- the server has escaped all text in it -->
    {@html body}
  </section>
{/if}

<style>
  fieldset {
    align-items: flex-end;
  }
  progress {
    flex: 1;
    height: 1.4rem;
    accent-color: var(--brass);
  }
  .report {
    padding: 0.9rem;
    border-radius: 8px;
    background: #fbf5e4;
    color: var(--ink);
  }
  .report :global {
    :is(h1, h2) {
      margin: 1rem 0 0.3rem;
      color: #6b3410;
      font-size: 1.4rem;
    }
    ul {
      padding-left: 1.2rem;
      list-style: revert;
    }
    table {
      width: 100%;
      border-collapse: collapse;
    }
    :is(th, td) {
      padding: 2px 8px 2px 0;
      border-bottom: 1px solid var(--parchment-deep);
      text-align: left;
    }
    [scope="row"] {
      font-weight: 400;
    }
    td:has(svg) {
      width: 30%;
    }
    svg {
      display: block;
      width: 100%;
      height: 14px;
    }
  }
</style>
