<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { getLibrary } from "../cards/library";
  import Reading from "../cards/Reading.svelte";
  import { t } from "../language/messages.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { CARD_TYPES } from "../words/cards";

  const library = getLibrary();
  const { faces } = library.catalogue;
  const MOST_SHOWN = 300;
  let search = $state("");
  let type = $state("");
  let open = $state.raw(faces.find((face) => `#${face.id}` === location.hash));

  const found = $derived(
    faces.filter((face) => (!type || face.type === type) && library.matches(face, search)),
  );
</script>

<div class="row">
  <label class="field whole">
    {t("gallery-search")}
    <span class="hinted" data-hint={t("gallery-search.placeholder")}>
      <input type="search" placeholder={t("gallery-search.placeholder")} bind:value={search} />
    </span>
  </label>
  <label class="field">
    {t("gallery-type")}
    <select bind:value={type}>
      <option value="">{t("gallery-all-types")}</option>
      {#each CARD_TYPES as value (value)}<option {value}>
          {t(`common-type-${value}`)}
        </option>{/each}
    </select>
  </label>
</div>
<p role="status" class="quiet">
  {found.length > MOST_SHOWN
    ? t("gallery-found-too-many", { count: found.length, shown: MOST_SHOWN })
    : t("gallery-found", { count: found.length })}
</p>
<ul>
  {#each found.slice(0, MOST_SHOWN) as face (face.id)}
    <li>
      <button onclick={() => (open = face)}>
        <span class="unseen">{library.describe(face)}</span><Card id={face.id} />
      </button>
    </li>
  {/each}
</ul>
{#if open}
  <Dialog title={open.name} onclose={() => (open = undefined)}>
    <Reading id={open.id}><p>{t("gallery-copies", { count: open.copies })}</p></Reading>
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(13rem, 44vw), 1fr));
    gap: 0.7rem;
  }
  button {
    width: 100%;
  }
</style>
