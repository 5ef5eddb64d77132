<!-- One card's form, with the card drawn beside it as it is typed. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import WithLibrary from "../cards/WithLibrary.svelte";
  import { playerName } from "../device/stored.svelte";
  import { linkKnownFor, type KeptDocument } from "../documents/kept.svelte";
  import SaveState from "../documents/SaveState.svelte";
  import { t } from "../language/messages.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { goToTable } from "../wire/api";
  import * as api from "../wire/routes";
  import type { Row } from "../wire/types";
  import {
    type Cells,
    HEADINGS,
    mistakeText,
    newRow,
    PRINTED,
    typeOf,
    USUAL_TYPE,
  } from "./columns";
  import Cropper from "./Cropper.svelte";
  import EmblemPicker from "./EmblemPicker.svelte";
  import Fields from "./Fields.svelte";
  import Meaning from "./Meaning.svelte";
  import { LivePreview } from "./preview.svelte";

  /** A new `row` joins the set at its first change. */
  type Props = {
    kept: KeptDocument;
    row: Row;
    onopen: (row: Row) => void;
    onremove: (row: Row) => void;
  };
  let { kept, row, onopen, onremove }: Props = $props();
  const task = new Task();
  const { check, own } = $derived(kept.opened);
  /** The card as the set last had it, in case it is removed elsewhere while this form is open. */
  let last: Row | undefined = $state.raw();
  const inTheSet = $derived(
    kept.rows.find((each) => each.key === (last ?? row).key) ??
      kept.rows.find((each) => last?.cells.name && each.cells.name === last.cells.name),
  );
  const { key, cells } = $derived(inTheSet ?? last ?? row);
  $effect(() => {
    if (inTheSet) last = inTheSet;
  });
  const type = $derived(typeOf(cells));
  const isACard = $derived(!type || type in PRINTED);
  let before = $state("");
  let cropping: File | null = $state.raw(null);
  let choosingEmblem = $state(false);
  const preview = new LivePreview(() =>
    isACard
      ? {
          cells,
          before,
          set: kept.name,
          document: kept.id,
          keywords: check.keywords,
          factions: check.factions,
        }
      : null,
  );
  const alone = $derived((isACard && preview.answer?.mistakes) || []);
  /** Some mistakes, such as a name that is taken, show only in the whole set. */
  const mistakes = $derived(alone.length || kept.unsaved ? alone : (check.mistakes[key] ?? []));

  function change(changed: Cells) {
    task.trouble = "";
    kept.change({ rows: [{ key, cells: inTheSet ? changed : { ...cells, ...changed } }] });
  }

  async function tryIt() {
    await kept.save();
    const card = kept.opened.check.ids[key];
    if (!card) {
      const [first] = kept.opened.check.mistakes[key] ?? [];
      throw new Error(
        `${t("workshop-form-unfinished")} ${first ? mistakeText({ ...first, column: first.column ?? "name" }) : ""}`,
      );
    }
    if (!own) linkKnownFor(kept.opened.alias).value = kept.id;
    const back = `workshop/${kept.id}?card=${key}`;
    await goToTable(() =>
      api.tryCard({
        set: kept.id,
        card,
        back,
        name: playerName.value.trim() || t("common-name-player"),
      }),
    );
  }
</script>

<div class="form">
  {#if isACard}
    <figure aria-label={t("workshop-form-preview")}>
      {#if preview.library}
        {#key preview.library}
          <WithLibrary library={preview.library}>
            <div lang="en"><Card id={preview.library.catalogue.faces[0].id} /></div>
          </WithLibrary>
        {/key}
      {/if}
    </figure>
  {/if}
  <fieldset class="stack" disabled={!own}>
    <Fields {cells} {check} {mistakes} onchange={change} />
    {#if isACard}
      <Meaning {cells} {preview} keywords={check.keywords} bind:before onchange={change} />
      <label class="field">
        <span lang="en">{HEADINGS.flavour}</span>
        <input
          maxlength="300"
          value={cells.flavour ?? ""}
          oninput={(event) => change({ flavour: event.currentTarget.value })}
        />
      </label>
    {/if}
    <div class="row">
      {#if type !== "Keyword"}
        <button class="button" onclick={() => (choosingEmblem = true)}>
          {cells.emblem
            ? t("workshop-form-emblem-chosen", { emblem: cells.emblem })
            : t("workshop-form-emblem")}
        </button>
      {/if}
      {#if isACard}<FileButton
          label={t("workshop-form-picture")}
          accept="image/*"
          onfile={(file) => (cropping = file)}
        />{/if}
      {#if cells.picture}
        <button class="button plain" onclick={() => change({ picture: "" })}>
          {t("workshop-form-no-picture")}
        </button>
      {/if}
      <button class="button plain" onclick={() => onremove({ key, cells })}>
        {t("workshop-form-remove")}
      </button>
    </div>
  </fieldset>
</div>
<div class="actions">
  <Trouble text={task.trouble || preview.trouble} />
  <div class="row">
    {#if own && inTheSet}
      <SaveState {kept} />
    {:else if own && last}
      <span class="bad">{t("workshop-form-removed-elsewhere")}</span>
    {/if}
    {#if isACard}
      <button class="button" disabled={task.busy} onclick={() => task.run(tryIt)}>
        {t("workshop-form-try")}
      </button>
    {/if}
    {#if own}
      <button class="button main" onclick={() => onopen(newRow({ type: type ?? USUAL_TYPE }))}>
        {t("workshop-form-next")}
      </button>
    {/if}
  </div>
</div>
{#if choosingEmblem}
  <EmblemPicker
    onpick={(emblem) => (change({ emblem, picture: "" }), (choosingEmblem = false))}
    onclose={() => (choosingEmblem = false)}
  />
{:else if cropping}
  <Cropper
    file={cropping}
    set={kept.id}
    onpick={(picture) => (change({ picture }), (cropping = null))}
    onclose={() => (cropping = null)}
  />
{/if}

<style>
  .form {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    justify-content: center;
    gap: 0.6rem 1.2rem;
  }
  figure {
    width: 12.2rem;
    aspect-ratio: 63 / 88;
    margin: 0;
  }
  fieldset {
    flex: 1 1 19rem;
    gap: 0.4rem;
  }
  .actions {
    position: sticky;
    bottom: -1rem;
    margin: 0 -1rem -1rem;
    padding: 0.5rem 1rem;
    border-top: 1px solid var(--rule);
    background: var(--deck);
  }
  .actions .row {
    justify-content: flex-end;
  }
  @media (min-width: 44rem) {
    figure {
      position: sticky;
      top: 0;
      width: 18rem;
    }
  }
</style>
