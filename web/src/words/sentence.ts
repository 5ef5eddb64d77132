// A sentence is text with cards and seats in it, so that each can be drawn in its own way.
export type Part =
  | string
  | { card: string }
  | { description: string }
  | { seat: number; form?: "possessive" | "name" };
export type Sentence = Part[];

type Piece = Part | Sentence | number;

export function say(texts: TemplateStringsArray, ...pieces: Piece[]): Sentence {
  const parts = (piece: Piece = "") => [typeof piece === "number" ? String(piece) : piece].flat();
  return texts
    .flatMap((text, index) => [text, ...parts(pieces[index])])
    .filter((part) => part !== "");
}

export const card = (id: string): Part => ({ card: id });
export const thing = (description: string): Part => ({ description });
export const who = (seat = -1): Part => ({ seat });
export const whose = (seat = -1): Part => ({ seat, form: "possessive" });

export function joined(items: (Part | Sentence)[]): Sentence {
  const link = (index: number) =>
    index === 0 ? [] : index < items.length - 1 ? [", "] : [" and "];
  return items.flatMap((item, index) => [...link(index), ...[item].flat()]);
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name that can be put into any string without turning the words around it. */
export const isolated = (name: string) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

export function readerWord(possessive: boolean, first: boolean): string {
  return (first ? "Y" : "y") + (possessive ? "our" : "ou");
}
