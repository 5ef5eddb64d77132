// Edits that the server has yet to store, laid over what it has.
import type { Edit, Opened, Row } from "../wire/types";

/** One edit that does what these two would, in this order. */
export function merged(first: Edit, second: Edit): Edit {
  const rows = rowsAfter(first.rows ?? [], second);
  const back = new Set(rows.map(({ key }) => key));
  const removed = [...(first.removed ?? []), ...(second.removed ?? [])];
  const revision = Math.min(first.revision ?? Infinity, second.revision ?? Infinity);
  const both = { ...first, ...second, rows, removed: removed.filter((key) => !back.has(key)) };
  return revision < Infinity ? { ...both, revision } : both;
}

export function namesALostRow(edit: Edit, before: Row[], after: Row[]): boolean {
  const [had, has] = [before, after].map((rows) => new Set(rows.map(({ key }) => key)));
  const named = [...(edit.rows ?? []).map(({ key }) => key), ...(edit.removed ?? [])];
  return named.some((key) => had.has(key) && !has.has(key));
}

export function rowsAfter(rows: Row[], edit: Edit): Row[] {
  const byKey = new Map(rows.map((row) => [row.key, row]));
  for (const { key, cells } of edit.rows ?? [])
    byKey.set(key, { key, cells: { ...byKey.get(key)?.cells, ...cells } });
  for (const key of edit.removed ?? []) byKey.delete(key);
  return [...byKey.values()];
}

export const rowsOf = ({ document }: Opened) => (document.kind === "set" ? document.rows : []);
