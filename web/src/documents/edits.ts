// Edits that the server has yet to store, laid over what it has.
import type { Edit, Opened, Row } from "../wire/types";

/** One edit that does what these two would, in this order. */
export function merged(first: Edit, second: Edit): Edit {
  const rows = rowsAfter(first.rows ?? [], second);
  const back = new Set(rows.map(({ key }) => key));
  const removed = [...(first.removed ?? []), ...(second.removed ?? [])];
  return { ...first, ...second, rows, removed: removed.filter((key) => !back.has(key)) };
}

export function rowsAfter(rows: Row[], edit: Edit): Row[] {
  const byKey = new Map(rows.map((row) => [row.key, row]));
  for (const { key, cells } of edit.rows ?? [])
    byKey.set(key, { key, cells: { ...byKey.get(key)?.cells, ...cells } });
  for (const key of edit.removed ?? []) byKey.delete(key);
  return [...byKey.values()];
}

export const rowsOf = ({ document }: Opened) => (document.kind === "set" ? document.rows : []);
