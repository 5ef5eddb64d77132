<!-- The short fields of a card's form: those of its type, and any others that hold something. -->
<script lang="ts">
  import { LOGOS } from "../art/design";
  import { t } from "../language/messages.svelte";
  import type { Check, Column, Mistake } from "../wire/types";
  import {
    type Cells,
    BOUNTIES,
    EXAMPLES,
    HEADINGS,
    NUMBERS,
    PRINTED,
    typeOf,
    TYPES,
    saysNo,
  } from "./columns";

  type Props = {
    cells: Cells;
    check: Check;
    mistakes: Mistake[];
    onchange: (cells: Cells) => void;
  };
  let { cells, check, mistakes, onchange }: Props = $props();
  const id = $props.id();
  const type = $derived(typeOf(cells));
  const own = (type = ""): Column[] =>
    PRINTED[type] ? [...PRINTED[type], "copies"] : type === "Faction" ? ["logo"] : [];
  const short = [...new Set(TYPES.flatMap(own))];
  const columns: Column[] = $derived([
    ...new Set<Column>([
      "name",
      ...own(type),
      ...[...short, "id" as const].filter((each) => cells[each]),
    ]),
  ]);
  const LISTS: Partial<Record<Column, string[]>> = $derived({
    faction: check.factions.map(({ name }) => name),
    logo: Object.keys(LOGOS),
    bounty: BOUNTIES,
    keywords: check.keywords.map(
      (word) => (cells.keywords ?? "").replace(/[^,]*$/, "").replace(/,$/, ", ") + word,
    ),
  });

  /** What a type has no place for is put aside, and comes back with a type that has. */
  const aside: Cells = {};

  function retype(type: string) {
    const changed: Cells = { type };
    for (const column of short) {
      if (own(type).includes(column)) changed[column] = cells[column] || (aside[column] ?? "");
      else [aside[column], changed[column]] = [cells[column] || aside[column], ""];
    }
    onchange(changed);
  }
</script>

<div class="fields">
  <label class="field">
    <span lang="en">{HEADINGS.type}</span>
    <select bind:value={() => type ?? "", retype}>
      {#if !type}<option value="">{cells.type || t("workshop-form-choose-type")}</option>{/if}
      {#each TYPES as each (each)}<option lang="en">{each}</option>{/each}
    </select>
  </label>
  {#each columns as column (column)}
    {const wrong = $derived(mistakes.filter((each) => each.column === column))}
    <div class={["field", { number: NUMBERS.includes(column) }]}>
      <label lang="en" for="{id}-{column}">{HEADINGS[column]}</label>
      {#if column === "keepable"}
        <select
          id="{id}-{column}"
          bind:value={
            () => (saysNo(cells.keepable) ? "no" : ""), (keepable) => onchange({ keepable })
          }
        >
          <option value="">{t("workshop-form-keepable")}</option><option value="no">
            {t("workshop-form-not-keepable")}
          </option>
        </select>
      {:else}
        <input
          lang="en"
          id="{id}-{column}"
          maxlength="200"
          autocomplete="off"
          inputmode={NUMBERS.includes(column) ? "numeric" : undefined}
          placeholder={EXAMPLES[column]}
          list={LISTS[column] && `${id}-${column}-list`}
          aria-invalid={wrong.length > 0}
          aria-describedby="{id}-{column}-wrong"
          value={cells[column] ?? ""}
          oninput={(event) => onchange({ [column]: event.currentTarget.value })}
        />
        <datalist id="{id}-{column}-list">
          {#each LISTS[column] ?? [] as value (value)}<option {value}></option>{/each}
        </datalist>
      {/if}
      <small class="bad" lang="en" id="{id}-{column}-wrong">
        {wrong.map(({ text }) => text).join(" ")}
      </small>
    </div>
  {/each}
</div>

<style>
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: 0.3rem 0.6rem;
  }
  .field {
    flex-basis: 11rem;
  }
  .number {
    flex: 1 1 5.5rem;
  }
</style>
