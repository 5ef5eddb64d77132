<!-- The cards that a deck can be built from, filtered, each with its count. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { getLibrary } from "../cards/library";
  import Reading from "../cards/Reading.svelte";
  import { t } from "../language/messages.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import type { Face } from "../wire/types";

  type Props = { counts: Record<string, number>; onchange: (card: string, copies: number) => void };
  let { counts, onchange }: Props = $props();
  const library = getLibrary();
  const { faces, powers } = library.catalogue;
  const TYPES = ["crew", "personal_tech", "ship_tech"] as const;
  const filter = $state({ search: "", type: "", power: "", chosen: false });
  let open: Face | undefined = $state.raw();

  const found = $derived(
    faces.filter(
      (face) =>
        TYPES.some((type) => type === face.type && (!filter.type || type === filter.type)) &&
        (!filter.power || !face.faction || powers[face.faction] === filter.power) &&
        (!filter.chosen || counts[face.id]) &&
        library.matches(face, filter.search),
    ),
  );
</script>

<div class="row">
  <label class="field">
    {t("builder-search")} <input type="search" bind:value={filter.search} />
  </label>
  <label class="field">
    {t("builder-type")}
    <select bind:value={filter.type}>
      <option value="">{t("builder-all-types")}</option>
      {#each TYPES as type (type)}<option value={type}>{t(`common-type-${type}`)}</option>{/each}
    </select>
  </label>
  <label class="field">
    {t("builder-power")}
    <select bind:value={filter.power}>
      <option value="">{t("builder-all-powers")}</option>
      {#each new Set(Object.values(powers)) as power (power)}<option value={power}>
          {t("builder-power-and-neutral", { power: library.label(power) })}
        </option>{/each}
    </select>
  </label>
  <label class="check">
    <input type="checkbox" bind:checked={filter.chosen} />{t("builder-only-chosen")}
  </label>
</div>
<ul>
  {#each found as face (face.id)}
    {const copies = $derived(counts[face.id] ?? 0)}
    <li class={{ chosen: copies }}>
      <button class="card" onclick={() => (open = face)}>
        <span class="unseen">{library.describe(face)}</span><Card id={face.id} />
      </button>
      <div>
        <button class="button" disabled={!copies} onclick={() => onchange(face.id, copies - 1)}>
          <span aria-hidden="true">−</span><span class="unseen">
            {t("builder-remove", { card: face.name })}
          </span>
        </button>
        <b>{copies}/{face.copies}</b>
        <button class="button" onclick={() => onchange(face.id, copies + 1)}>
          <span aria-hidden="true">+</span><span class="unseen">
            {t("builder-add", { card: face.name })}
          </span>
        </button>
      </div>
    </li>
  {/each}
</ul>
{#if open}<Dialog title={open.name} onclose={() => (open = undefined)}>
    <Reading id={open.id} />
  </Dialog>{/if}

<style>
  .row {
    align-items: flex-end;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 0.9rem 0.7rem;
  }
  .card {
    width: 100%;
    border-radius: 8px;
  }
  .chosen .card {
    box-shadow: var(--lit);
  }
  li > div {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
