import { expect, test } from "vitest";
import type { Edit } from "../wire/types";
import { merged, rowsAfter } from "./edits";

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
