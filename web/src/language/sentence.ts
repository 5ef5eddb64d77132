// A sentence is a message with its facts. It is put into words only as it is drawn, because the
// words depend on who is reading, and its seats and cards are each drawn in their own way.
import { locale, format, Slot, SLOT, TAG } from "./messages.svelte";
import type { FactsFor, MessageId, Person } from "./messages.svelte";

type Thing = { card: string } | { description: string } | { label: string } | { seat: number };
type Fact = Part | Sentence | number;
export type Part =
  string | Thing | { id: MessageId; facts: Record<string, Fact> } | { list: (Part | Sentence)[] };
/** Its parts are shown one after another. */
export type Sentence = Part[];

export const say = <Id extends MessageId>(id: Id, ...[facts]: FactsFor<Id, Fact>): Sentence => [
  { id, facts: facts ?? {} },
];

export const card = (id: string): Part => ({ card: id });
export const thing = (description: string): Part => ({ description });
export const label = (keywordOrFaction: string): Part => ({ label: keywordOrFaction });
export const who = (seat = -1): Part => ({ seat });
export const joined = (items: (Part | Sentence)[]): Sentence => [{ list: items }];
/** Whole sentences, one after another. */
export const sideBySide = (...sentences: (Sentence | false)[]): Sentence =>
  sentences.flatMap((each) => (each ? [" ", ...each] : [])).slice(1);

/** `tag` is the tag around it. A tag with the name of a seat's fact gives `about` that seat. */
export type Piece = { part: string | Thing; tag?: string; about?: number };
type PersonOf = (seat: number) => Person;

export function piecesOf(sentence: Part | Sentence, personOf: PersonOf = () => "other"): Piece[] {
  return [sentence].flat().flatMap((part): Piece[] => {
    if (typeof part === "string") return [{ part }];
    if ("id" in part) return worded(part.id, part.facts, personOf);
    if (!("list" in part)) return [{ part }];
    return new Intl.ListFormat(locale())
      .formatToParts(part.list.map((_, index) => String(index)))
      .flatMap(({ type, value }) =>
        piecesOf(type === "element" ? part.list[Number(value)] : value, personOf),
      );
  });
}

const seatOf = (fact?: Fact) =>
  typeof fact === "object" && "seat" in fact ? fact.seat : undefined;

function worded(id: MessageId, facts: Record<string, Fact>, personOf: PersonOf): Piece[] {
  const given = Object.entries(facts).map(([name, fact]) => {
    if (typeof fact !== "object") return [name, fact];
    const seat = seatOf(fact);
    return [name, new Slot(name, seat === undefined ? "other" : personOf(seat))];
  });
  // Splitting at a pair of marks leaves what was between them at each odd place.
  const runs = format(id, Object.fromEntries(given)).split(TAG);
  return runs.flatMap((run, place) => {
    if (place % 2) return [];
    const tag = runs[place - 1]?.startsWith("/") ? undefined : runs[place - 1];
    const around = tag ? { tag, about: seatOf(facts[tag]) } : {};
    return run
      .split(SLOT)
      .flatMap((text, at) => piecesOf(at % 2 ? (facts[text] as Part | Sentence) : text, personOf))
      .filter(({ part }) => part !== "")
      .map((piece) => ({ ...around, ...piece }));
  });
}
