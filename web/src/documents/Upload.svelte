<!-- Uploading a file: what it holds, and whether it is a new set or a new version of one. -->
<script lang="ts">
  import { collection } from "../cards/collection.svelte";
  import { t } from "../language/messages.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { HAS_SERVER } from "../wire/connection";
  import * as api from "../wire/routes";
  import type { FileReport } from "../wire/types";
  import ChangeList from "./ChangeList.svelte";
  import Warning from "./Warning.svelte";

  /** `like` is the set that the file is likeliest to be a version of. */
  type Props = { label?: string; like?: string; onkept: (id: string, whole: boolean) => void };
  let { label, like = "", onkept }: Props = $props();
  const task = new Task();
  let asking: { file: File; report: FileReport } | null = $state.raw(null);
  let done: FileReport | null = $state.raw(null);
  let target = $state("new");

  const send = (file: File, query: { like: string } | { keep: string }) =>
    api.uploadSet(file, { name: file.name, ...query });

  async function read(file: File) {
    done = null;
    const [report] = await Promise.all([send(file, { like }), collection.load()]);
    const sets = Object.keys(report.changes);
    target = like || (sets.find((id) => collection.find(id)?.name === report.name) ?? "new");
    if (sets.length || report.problems.length) asking = { file, report };
    else await keep(file);
  }

  async function keep(file: File) {
    const report = await send(file, { keep: target });
    await collection.load();
    [asking, done] = [null, report];
    if (report.id) onkept(report.id, !report.problems.length);
  }
</script>

{#snippet findings({ id, name, cards, problems, warnings, readable }: FileReport)}
  {const set = $derived(collection.find(id ?? "")?.name ?? name)}
  <div class="findings" role="alert">
    <b class={problems.length ? "bad" : "good"}>
      {#if !readable}{t("upload-unreadable", { set })}
      {:else if problems.length}{t("upload-problems", { set, count: problems.length })}
      {:else}{t("upload-ready", { set, count: cards })}{/if}
    </b>
    {#if HAS_SERVER && id && id !== like}<a href="workshop/{id}" target="_blank">
        {t("upload-open")}
      </a>{/if}
    <ul>
      {#each problems as problem, index (index)}<li lang="en">{problem}</li>{/each}
      {#each warnings as warning, index (index)}<li class="quiet"><Warning {warning} /></li>{/each}
    </ul>
  </div>
{/snippet}

<FileButton
  label={label ?? t("upload-button")}
  accept=".csv,.tsv,.txt,.xlsx,.xls,.ods,.toml,.zip"
  onfile={(file) => task.run(() => read(file))}
/>
{#if task.busy && !asking}<span class="quiet">{t("upload-reading")}</span>{/if}
{#if !asking}<Trouble text={task.trouble} />{/if}
{#if done}{@render findings(done)}{/if}
{#if asking}
  {const { file, report } = $derived(asking)}
  <Dialog title={t("upload-title", { file: file.name })} onclose={() => (asking = null)}>
    {@render findings(report)}
    {#if Object.keys(report.changes).length}
      <label class="field">
        {t("upload-keep-as")}
        <select bind:value={target}>
          <option value="new">{t("upload-as-new")}</option>
          {#each Object.keys(report.changes) as id (id)}
            <option value={id}>
              {t("upload-as-version", { set: collection.find(id)?.name ?? "" })}
            </option>
          {/each}
        </select>
      </label>
      {#if report.changes[target]}
        <ChangeList changes={report.changes[target]} />
        <p class="quiet">{t("upload-earlier-kept")}</p>
      {/if}
    {/if}
    <Trouble text={task.trouble} />
    {#snippet footer()}
      <button class="button" onclick={() => (asking = null)}>{t("common-cancel")}</button>
      {#if report.readable}
        <button class="button main" disabled={task.busy} onclick={() => task.run(() => keep(file))}>
          {t("upload-keep")}
        </button>
      {/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  .findings {
    flex-basis: 100%;
  }
  .findings,
  li {
    margin-top: 0.4rem;
    overflow-wrap: anywhere;
  }
</style>
