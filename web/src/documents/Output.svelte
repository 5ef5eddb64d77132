<!-- Cards as files: for a printer at home, a print shop, Tabletop Simulator or a spreadsheet. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { saveFile } from "../device/files";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import * as api from "../wire/routes";
  import type { Output } from "../wire/types";
  import EarlierVersions from "./EarlierVersions.svelte";
  import type { KeptDocument } from "./kept.svelte";

  let { sets, kept }: { sets: string; kept?: KeptDocument } = $props();
  const library = getLibrary();
  const task = new Task();
  const PRINTED = "Printed";
  const FILES = { xlsx: "XLSX", csv: "CSV", toml: "TOML", zip: "ZIP, with pictures" } as const;
  const earlier = $derived(kept?.versions.slice(1) ?? []);
  const options = $state({
    paper: "a4" as Output["paper"],
    backs: false,
    save_ink: false,
    bleed: 3,
    dpi: 300,
    address: "",
  });
  let which: "all" | "chosen" | "changed" = $state("all");
  let only: string[] = $state([]);
  const printed = $derived(earlier.find(({ note }) => note.split(", ").includes(PRINTED)));
  let picked: number | undefined = $state();
  const since = $derived(picked ?? (printed ?? earlier[0])?.number);
  let search = $state("");

  async function findThePrinted() {
    while (!printed && kept?.hasEarlierVersions) await kept.fetchEarlierVersions();
    picked ??= since;
  }

  async function make(format: Output["format"]) {
    const drawn = format === "pdf" || format === "images";
    if (drawn && which === "chosen" && !only.length) throw new Error("Tick at least one card.");
    const choice = { all: {}, chosen: { only }, changed: { since: `${sets}v${since}` } }[which];
    await kept?.save();
    const file = await api.outputCards(sets, { format, ...options, ...(drawn ? choice : {}) });
    const ending = format === "images" || format === "tabletop" ? ` ${format}.zip` : `.${format}`;
    saveFile(library.catalogue.name + ending, file);
    if (drawn && which !== "chosen") await kept?.mark(PRINTED);
  }
</script>

{#snippet maker(format: Output["format"], label: string, main = false)}
  <button
    class={["button", { main }]}
    disabled={task.busy}
    onclick={() => task.run(() => make(format))}
  >
    {label}
  </button>
{/snippet}

<div class="stack">
  <div class="row">
    <label class="field">
      Cards to print
      <select bind:value={which} onchange={() => which === "changed" && task.run(findThePrinted)}>
        <option value="all">All of them</option>
        <option value="chosen">Those that I tick</option>
        {#if earlier.length}<option value="changed">Those that have changed</option>{/if}
      </select>
    </label>
    {#if which === "changed"}
      <label class="field">
        Since
        <select bind:value={() => since, (number) => (picked = number)}>
          {#each earlier as { number, note } (number)}
            <option value={number}>Version {number}: {note || "Edited"}</option>
          {/each}
        </select>
      </label>
      {#if kept}<EarlierVersions {kept} />{/if}
    {:else if which === "chosen"}
      <label class="field">Find a card <input type="search" bind:value={search} /></label>
    {/if}
  </div>
  {#if which === "chosen"}
    <fieldset class="ticks scrolls" aria-label="Cards to tick">
      {#each library.catalogue.faces.filter( (face) => library.matches(face, search) ) as { id, name } (id)}
        <label class="check">
          <input
            type="checkbox"
            bind:checked={
              () => only.includes(id),
              (on) => (only = on ? [...only, id] : only.filter((each) => each !== id))
            }
          /><bdi>{name}</bdi>
        </label>
      {/each}
    </fieldset>
  {/if}
  <fieldset class="row">
    <legend>To print at home</legend>
    <select aria-label="Paper" bind:value={options.paper}>
      <option value="a4">A4</option><option value="letter">Letter</option>
    </select>
    <label class="check"><input type="checkbox" bind:checked={options.backs} />With backs</label>
    <label class="check"><input type="checkbox" bind:checked={options.save_ink} />Save ink</label>
    {@render maker("pdf", "Make the PDF", true)}
  </fieldset>
  <fieldset class="row">
    <legend>For a print shop</legend>
    <select aria-label="Bleed" bind:value={options.bleed}>
      {#each [0, 2, 3, 3.175, 5] as mm (mm)}
        <option value={mm}>{mm === 3.175 ? "⅛ inch" : `${mm} mm`} bleed</option>
      {/each}
    </select>
    <select aria-label="Resolution" bind:value={options.dpi}>
      {#each [300, 600] as dpi (dpi)}<option value={dpi}>{dpi} dpi</option>{/each}
    </select>
    {@render maker("images", "Make the images")}
  </fieldset>
  <fieldset class="row">
    <legend>For Tabletop Simulator</legend>
    <label class="field">
      Where you will put its pictures online, if anywhere
      <input type="url" maxlength="500" placeholder="https://" bind:value={options.address} />
    </label>
    {@render maker("tabletop", "Make the saved object")}
  </fieldset>
  <fieldset class="row">
    <legend>As a file to keep, or to open on another server</legend>
    {#each Object.entries(FILES) as [format, label] (format)}
      {@render maker(format as keyof typeof FILES, label)}
    {/each}
  </fieldset>
  <div class="note" aria-live="polite">
    {#if task.busy}<p class="panel">Making it. A whole set can take half a minute.</p>{/if}
    {#if task.trouble}<div class="panel"><Trouble text={task.trouble} /></div>{/if}
  </div>
</div>

<style>
  .row {
    align-items: flex-end;
    gap: 0.5rem 1rem;
  }
  .ticks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
    max-height: 16rem;
  }
  .note {
    position: sticky;
    bottom: 0.5rem;
  }
  .panel {
    padding: 0.6rem 0.9rem;
  }
</style>
