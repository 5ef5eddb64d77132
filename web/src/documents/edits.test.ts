import { expect, test } from "vitest";
import type { Edit } from "../wire/types";
import { merged, namesALostRow, rowsAfter } from "./edits";

const row = (key: string, name = key) => ({ key, cells: { name } });
const STORED = [row("a"), row("b")];

test.each<[string, Edit, Edit]>([
  ["typing twice", { rows: [row("a", "A")] }, { rows: [row("a", "Ab")] }],
  ["adding, then removing", { rows: [row("c")] }, { removed: ["c", "a"] }],
  ["removing, then undoing that", { removed: ["b"] }, { rows: [row("b")] }],
])("a merged edit equals its parts: %s", (_, first, second) =>
  expect(rowsAfter(STORED, merged(first, second))).toEqual(
    rowsAfter(rowsAfter(STORED, first), second),
  ),
);

test("a merged edit follows the earlier of its parts' revisions", () => {
  expect(merged({ revision: 3 }, { revision: 5 }).revision).toBe(3);
  expect(merged({}, { revision: 5 }).revision).toBe(5);
});

test("only a row that was there, and has gone, is lost", () => {
  const lost = (edit: Edit) => namesALostRow(edit, STORED, [row("b")]);
  expect([lost({ rows: [row("a")] }), lost({ removed: ["a"] })]).toEqual([true, true]);
  expect(lost({ rows: [row("b"), row("new")] })).toBe(false);
});
