// A version's notes are kept as one string. Those that the game wrote are in English there, and
// serve as codes. Any other is its owner's.
import { t } from "../language/messages.svelte";

/* eslint-disable no-restricted-syntax */
export const PRINTED = "Printed";
const CODES = new Map<string, "started" | "copied" | "printed" | "moved" | "opened">([
  ["Started", "started"],
  ["Copied", "copied"],
  [PRINTED, "printed"],
  ["Moved from this browser", "moved"],
  ["From a saved file", "opened"],
]);
/* eslint-enable no-restricted-syntax */
const BETWEEN = ", ";

function worded(note: string): string {
  const code = CODES.get(note);
  if (code) return t(`document-note-${code}`);
  const number = /^Version (\d+) again$/.exec(note)?.[1];
  if (number) return t("document-note-restored", { number });
  const file = /^Uploaded (.+)$/.exec(note)?.[1];
  return file ? t("document-note-uploaded", { file }) : note;
}

export const wasPrinted = (notes: string) => notes.split(BETWEEN).includes(PRINTED);

export const notesText = (notes: string) =>
  notes ? notes.split(BETWEEN).map(worded).join(BETWEEN) : t("document-note-edited");
