<!-- Which sets to shuffle together, and uploading one's own. -->
<script lang="ts" module>
  // It outlives the component, which is rebuilt when an upload changes the table's cards.
  let report: Upload | null = $state.raw(null);
</script>

<script lang="ts">
  import { BUILT_IN, uploads } from "../cards/collection.svelte";
  import { api, reasonOf } from "../wire/api";
  import type { Upload } from "../wire/types";
  import { count } from "../words/cards";

  let { sets, onchange }: { sets: string[]; onchange: (sets: string[]) => void } = $props();
  const names = $derived({
    ...BUILT_IN,
    ...Object.fromEntries(
      sets.filter((key) => !BUILT_IN[key]).map((key) => [key, "This table’s set"]),
    ),
    ...uploads.value,
  });

  const tick = (key: string, on: boolean) =>
    onchange(on ? [...sets, key] : sets.filter((each) => each !== key));

  async function upload(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    report = await api<Upload>(`cards?name=${encodeURIComponent(file.name)}`, file).catch(
      (error) => ({
        key: null,
        name: file.name,
        cards: 0,
        problems: [reasonOf(error)],
        warnings: [],
      }),
    );
    input.value = "";
    const { key, name } = report;
    if (!key) return;
    // A new version of a set takes the old one's place.
    const older = Object.keys(uploads.value).filter((each) => uploads.value[each] === name);
    const kept = Object.entries(uploads.value).filter(([each]) => !older.includes(each));
    uploads.value = { ...Object.fromEntries(kept), [key]: name };
    onchange([...sets.filter((each) => each !== key && !older.includes(each)), key]);
  }
</script>

<fieldset>
  <legend>Card sets</legend>
  <div class="row">
    {#each Object.entries(names) as [key, name] (key)}
      <label class="check">
        <input
          type="checkbox"
          disabled={sets.join() === key}
          bind:checked={() => sets.includes(key), (on) => tick(key, on)}
        /><bdi>{name}</bdi>
      </label>
    {/each}
    <label class="button">
      Upload a set
      <input
        class="unseen"
        type="file"
        accept=".csv,.tsv,.txt,.xlsx,.toml"
        onchange={(event) => upload(event.currentTarget)}
      />
    </label>
    <a href="manual/own-cards" target="_blank">How to make one</a>
  </div>
  {#if report}
    <div class="report" role="alert">
      <b class={report.key ? "good" : "bad"}>
        <bdi>{report.name}</bdi>: {report.key
          ? `${count(report.cards, "card")}, ready to play.`
          : "it can’t be played yet."}
      </b>
      {#if report.key}<a href="cards?sets={report.key}" target="_blank">See its cards</a>{/if}
      <ul>
        {#each report.problems as problem, index (index)}<li>{problem}</li>{/each}
        {#each report.warnings as warning, index (index)}<li class="quiet">
            Note: {warning}.
          </li>{/each}
      </ul>
    </div>
  {/if}
</fieldset>

<style>
  .row {
    gap: 0 1rem;
  }
  .button {
    position: relative;
  }
  .button:has(:focus-visible) {
    outline: 3px solid #fff;
  }
  .report,
  li {
    margin-top: 0.4rem;
    overflow-wrap: anywhere;
  }
</style>
