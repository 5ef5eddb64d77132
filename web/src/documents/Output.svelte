<!-- Cards as files: for a printer at home, a print shop, Tabletop Simulator or a spreadsheet. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { saveFile } from "../device/files";
  import { language, t } from "../language/messages.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { HAS_SERVER } from "../wire/connection";
  import * as api from "../wire/routes";
  import type { Output } from "../wire/types";
  import EarlierVersions from "./EarlierVersions.svelte";
  import type { KeptDocument } from "./kept.svelte";
  import { notesText, PRINTED, wasPrinted } from "./notes";

  let { sets, kept }: { sets: string; kept?: KeptDocument } = $props();
  const library = getLibrary();
  const task = new Task();
  const FILES = ["xlsx", "csv", "toml"] as const;
  const SCHEME = "https://";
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
  const printed = $derived(earlier.find(({ note }) => wasPrinted(note)));
  let picked: number | undefined = $state();
  const since = $derived(picked ?? (printed ?? earlier[0])?.number);
  let search = $state("");

  async function findThePrinted() {
    while (!printed && kept?.hasEarlierVersions) await kept.fetchEarlierVersions();
    picked ??= since;
  }

  async function make(format: Output["format"]) {
    const drawn = format === "pdf" || format === "images";
    if (drawn && which === "chosen" && !only.length) throw new Error(t("output-none-ticked"));
    const choice = { all: {}, chosen: { only }, changed: { since: `${sets}v${since}` } }[which];
    await kept?.save();
    const wanted = { format, ...options, ...(drawn ? choice : {}) };
    const file = await api.outputCards(sets, wanted, { language: language() });
    const ending = format === "images" || format === "tabletop" ? ` ${format}.zip` : `.${format}`;
    saveFile(library.catalogue.name + ending, file);
    if (drawn && which !== "chosen") await kept?.mark(PRINTED);
  }
</script>

{#snippet maker(format: Output["format"], label: string, main = false)}
  <button
    class={["button", { main }]}
    disabled={task.busy}
    translate={label === format.toUpperCase() ? "no" : undefined}
    onclick={() => task.run(() => make(format))}
  >
    {label}
  </button>
{/snippet}

<div class="stack">
  {#if HAS_SERVER}
    <div class="row">
      <label class="field">
        {t("output-which")}
        <select bind:value={which} onchange={() => which === "changed" && task.run(findThePrinted)}>
          <option value="all">{t("output-which-all")}</option>
          <option value="chosen">{t("output-which-chosen")}</option>
          {#if earlier.length}<option value="changed">{t("output-which-changed")}</option>{/if}
        </select>
      </label>
      {#if which === "changed"}
        <label class="field">
          {t("output-since")}
          <select bind:value={() => since, (number) => (picked = number)}>
            {#each earlier as { number, note } (number)}
              <option value={number}>
                {t("output-version", { number, note: notesText(note) })}
              </option>
            {/each}
          </select>
        </label>
        {#if kept}<EarlierVersions {kept} />{/if}
      {:else if which === "chosen"}
        <label class="field">{t("output-find")} <input type="search" bind:value={search} /></label>
      {/if}
    </div>
    {#if which === "chosen"}
      <fieldset class="ticks scrolls" aria-label={t("output-ticks")}>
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
      <legend>{t("output-home")}</legend>
      <select aria-label={t("output-paper")} bind:value={options.paper}>
        <option value="a4">{t("output-paper-a4")}</option><option value="letter">
          {t("output-paper-letter")}
        </option>
      </select>
      <label class="check">
        <input type="checkbox" bind:checked={options.backs} />{t("output-backs")}
      </label>
      <label class="check">
        <input type="checkbox" bind:checked={options.save_ink} />{t("output-save-ink")}
      </label>
      {@render maker("pdf", t("output-make-pdf"), true)}
    </fieldset>
    <fieldset class="row">
      <legend>{t("output-shop")}</legend>
      <select aria-label={t("output-bleed")} bind:value={options.bleed}>
        {#each [0, 2, 3, 3.175, 5] as mm (mm)}
          <option value={mm}>
            {mm === 3.175 ? t("output-bleed-eighth") : t("output-bleed-mm", { mm })}
          </option>
        {/each}
      </select>
      <select aria-label={t("output-resolution")} bind:value={options.dpi}>
        {#each [300, 600] as dpi (dpi)}<option value={dpi}>
            {t("output-dpi", { dpi })}
          </option>{/each}
      </select>
      {@render maker("images", t("output-make-images"))}
    </fieldset>
    <fieldset class="row">
      <legend>{t("output-tabletop")}</legend>
      <label class="field">
        {t("output-tabletop-address")}
        <input
          type="url"
          translate="no"
          maxlength="500"
          placeholder={SCHEME}
          bind:value={options.address}
        />
      </label>
      {@render maker("tabletop", t("output-make-tabletop"))}
    </fieldset>
  {/if}
  <fieldset class="row">
    <legend>{t("output-file")}</legend>
    {#each FILES as format (format)}{@render maker(format, format.toUpperCase())}{/each}
    {@render maker("zip", t("output-zip"))}
  </fieldset>
  <div class="note" aria-live="polite">
    {#if task.busy}<p class="panel">{t("output-busy")}</p>{/if}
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
