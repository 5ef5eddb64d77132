<!-- A whole set as a table, to type or paste into. There is always an empty row at the end. -->
<script lang="ts">
  import type { KeptDocument } from "../documents/kept.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import * as api from "../wire/routes";
  import type { Column, Row } from "../wire/types";
  import { count } from "../words/format";
  import {
    HEADINGS,
    isAHeader,
    LONGEST_CELL,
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
  let pasted = $state("");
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
      pasted = [
        `${count(changed.length, "row")} pasted.`,
        ...(added?.warnings ?? []).map((each) => `Note: ${each}.`),
      ].join(" ");
    });
  }

  function overlaid(block: string[][], at: number, column: number): Row[] {
    if (block.some((cells) => cells.slice(COLUMNS.length - column).some(Boolean)))
      throw new Error("That has more columns than there is room for. Copy its header row too.");
    if (block.flat().some((cell) => cell.length > LONGEST_CELL))
      throw new Error(`A cell holds at most ${LONGEST_CELL} characters.`);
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
  Tab moves along, and Enter down. Paste cells from a spreadsheet into any cell; with their header
  row, they are added at the end, whatever the order of their columns.
</p>
<p aria-live="polite">{pasted}</p>
<Trouble text={task.trouble} />
<datalist id="types">
  {#each TYPES as type (type)}<option value={type}></option>{/each}
</datalist>
<div class="scrolls">
  <table>
    <thead>
      <tr>
        <th>Row</th>
        {#each COLUMNS as column (column)}
          <th class={[column, { number: NUMBERS.includes(column) }]}>{HEADINGS[column]}</th>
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
              aria-label="Open row {at + 1}"
              tabindex="-1"
              onclick={() => onopen(row)}
            >
              {at + 1}
            </button>
          </th>
          {#each COLUMNS as column, across (column)}
            <td>
              <input
                aria-label="{HEADINGS[column]}, row {at + 1}"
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
              {#each mistakes as { column, text }, index (index)}
                <p class="bad">{column ? `${HEADINGS[column]}: ` : ""}{text}</p>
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
      Earlier rows
    </button>
    <span>{start + 1} to {Math.min(start + shown.length, rows.length)} of {rows.length}</span>
    <button
      class="button"
      disabled={start + shown.length >= all.length}
      onclick={() => turnTo(start + shown.length)}
    >
      Later rows
    </button>
    <button class="button" onclick={() => turnTo(Math.max(all.length - 8, 0))}>To the end</button>
  </div>
{/if}

<style>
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
