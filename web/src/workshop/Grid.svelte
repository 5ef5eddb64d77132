<!-- A whole set as a table, to type or paste into. There is always an empty row at the end. -->
<script lang="ts">
  import type { KeptDocument } from "../documents/kept.svelte";
  import Warning from "../documents/Warning.svelte";
  import { t } from "../language/messages.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import * as api from "../wire/routes";
  import type { Column, Row } from "../wire/types";
  import {
    HEADINGS,
    isAHeader,
    LONGEST_CELL,
    mistakeText,
    newRow,
    NUMBERS,
    pastedCells,
    TYPES,
  } from "./columns";

  let { kept, rows, onopen }: { kept: KeptDocument; rows: Row[]; onopen: (row: Row) => void } =
    $props();
  const A_PAGE = 60;
  const COLUMNS = (Object.keys(HEADINGS) as Column[]).filter((each) => each !== "picture");
  const task = new Task();
  let blank = $state.raw(newRow());
  let first = $state(0);
  let pasted: { count: number; warnings: string[] } | undefined = $state.raw();
  let body: HTMLElement;
  const all = $derived(kept.opened.own ? [...rows, blank] : rows);
  const start = $derived(first < all.length ? first : 0);
  // The last page grows as it is typed into, so that the empty row never moves out of sight.
  let typed = $state(0);
  const shown = $derived(all.slice(start, start + A_PAGE + typed));
  const turnTo = (row: number) => ([first, typed] = [row, 0]);

  function put(changed: Row[]) {
    kept.change({ rows: changed });
    if (changed.some(({ key }) => key === blank.key)) [blank, typed] = [newRow(), typed + 1];
  }

  function type(row: Row, column: Column, text: string) {
    const above = row === blank && rows.at(-1)?.cells.type;
    put([{ key: row.key, cells: { ...(above && { type: above }), [column]: text } }]);
  }

  function paste(event: ClipboardEvent, at: number, column: number) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const block = pastedCells(text);
    if (block.length === 1 && block[0].length === 1) return;
    event.preventDefault();
    void task.run(async () => {
      const added = isAHeader(block[0]) ? await api.readPaste(text) : null;
      const changed = added?.rows ?? overlaid(block, at, column);
      put(changed);
      pasted = { count: changed.length, warnings: added?.warnings ?? [] };
    });
  }

  function overlaid(block: string[][], at: number, column: number): Row[] {
    if (block.some((cells) => cells.slice(COLUMNS.length - column).some(Boolean)))
      throw new Error(t("workshop-grid-too-wide"));
    if (block.flat().some((cell) => cell.length > LONGEST_CELL))
      throw new Error(t("workshop-grid-too-long", { count: LONGEST_CELL }));
    return block.map((cells, down) => {
      const { key } = rows[at + down] ?? newRow();
      const fresh = COLUMNS.slice(column, column + cells.length).map((name, n) => [name, cells[n]]);
      return { key, cells: Object.fromEntries(fresh) };
    });
  }

  function step(event: KeyboardEvent, at: number, column: number) {
    const down = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!down || (COLUMNS[column] === "type" && event.key !== "Enter")) return;
    event.preventDefault();
    body.querySelector<HTMLInputElement>(`[data-cell="${at + down} ${column}"]`)?.select();
    body.querySelector<HTMLInputElement>(`[data-cell="${at + down} ${column}"]`)?.focus();
  }
</script>

<p class="quiet">
  {t("workshop-grid-help")}
</p>
<p aria-live="polite">
  {#if pasted}{t("workshop-grid-pasted", { count: pasted.count })}
    {#each pasted.warnings as warning, index (index)}<span class="warning">
        <Warning {warning} />
      </span>{/each}{/if}
</p>
<Trouble text={task.trouble} />
<datalist id="types">
  {#each TYPES as type (type)}<option value={type}></option>{/each}
</datalist>
<div class="scrolls">
  <table>
    <thead>
      <tr>
        <th>{t("workshop-grid-row")}</th>
        {#each COLUMNS as column (column)}
          <th lang="en" class={[column, { number: NUMBERS.includes(column) }]}>
            {HEADINGS[column]}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody bind:this={body}>
      {#each shown as row, place (row.key)}
        {const at = $derived(start + place)}
        {const mistakes = $derived(kept.opened.check.mistakes[row.key] ?? [])}
        <tr>
          <th>
            <button
              class="button"
              aria-label={t("workshop-grid-open", { row: at + 1 })}
              tabindex="-1"
              onclick={() => onopen(row)}
            >
              {at + 1}
            </button>
          </th>
          {#each COLUMNS as column, across (column)}
            <td>
              <input
                lang="en"
                aria-label={t("workshop-grid-cell", { column: HEADINGS[column], row: at + 1 })}
                aria-invalid={mistakes.some((each) => each.column === column)}
                data-cell="{at} {across}"
                list={column === "type" ? "types" : undefined}
                maxlength={LONGEST_CELL}
                readonly={!kept.opened.own}
                value={row.cells[column] ?? ""}
                oninput={(event) => type(row, column, event.currentTarget.value)}
                onpaste={(event) => kept.opened.own && paste(event, at, across)}
                onkeydown={(event) => step(event, at, across)}
              />
            </td>
          {/each}
        </tr>
        {#if mistakes.length}
          <tr>
            <td colspan={COLUMNS.length + 1}>
              {#each mistakes as mistake, index (index)}
                <p class="bad" lang="en">{mistakeText(mistake)}</p>
              {/each}
            </td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
</div>
{#if shown.length < all.length}
  <div class="row">
    <button class="button" disabled={!start} onclick={() => turnTo(Math.max(start - A_PAGE, 0))}>
      {t("workshop-grid-earlier")}
    </button>
    <span>
      {t("workshop-grid-shown", {
        first: start + 1,
        last: Math.min(start + shown.length, rows.length),
        count: rows.length,
      })}
    </span>
    <button
      class="button"
      disabled={start + shown.length >= all.length}
      onclick={() => turnTo(start + shown.length)}
    >
      {t("workshop-grid-later")}
    </button>
    <button class="button" onclick={() => turnTo(Math.max(all.length - 8, 0))}>
      {t("workshop-grid-end")}
    </button>
  </div>
{/if}

<style>
  .warning {
    display: block;
  }
  .scrolls {
    max-height: 68dvh;
  }
  table {
    width: 0;
    border-spacing: 1px;
    table-layout: fixed;
  }
  thead th {
    position: sticky;
    z-index: 1;
    top: 0;
    width: 9rem;
    background: var(--deck);
    font-size: 0.85rem;
  }
  thead :is(th:first-child, .number, .keepable, .manual) {
    width: 4rem;
  }
  thead :is(.name, .keywords) {
    width: 13rem;
  }
  thead :is(.text, .plays_as, .flavour) {
    width: 30rem;
  }
  td {
    padding: 0;
  }
  td input,
  th .button {
    width: 100%;
    border-radius: 3px;
  }
  td input[aria-invalid="true"] {
    border-color: var(--bad);
    background: #3a1616;
  }
  td p {
    position: sticky;
    left: 0;
    max-width: 88vw;
    font-size: 0.95rem;
  }
</style>
