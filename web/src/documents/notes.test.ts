import { expect, test, vi } from "vitest";
import { notesText, wasPrinted } from "./notes";

vi.mock("../language/messages.svelte", () => ({
  t: (id: string, facts = {}) =>
    [id.replace("document-note-", ""), ...Object.values(facts)].join(":"),
}));

test.each([
  ["", "edited"],
  ["Started, Printed", "started, printed"],
  ["Copied", "copied"],
  ["Moved from this browser", "moved"],
  ["Version 12 again", "restored:12"],
  ["Uploaded my cards.csv", "uploaded:my cards.csv"],
  ["Cheaper Tech, more Crew, Printed", "Cheaper Tech, more Crew, printed"],
])("the game's own notes in %j are messages", (notes, text) => expect(notesText(notes)).toBe(text));

test("only the game's own note says that a version was printed", () => {
  expect(["Copied, Printed", "Printed badly"].map(wasPrinted)).toEqual([true, false]);
});
