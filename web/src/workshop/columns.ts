// The columns of a set's sheet, and which of them each type of row has.
/* eslint-disable no-restricted-syntax -- a sheet is in English, whatever the reader's language */
import { randomKey } from "../documents/backups";
import type { Column, Mistake, Row } from "../wire/types";

export type Cells = Row["cells"];

export const HEADINGS: Record<Column, string> = {
  type: "Type",
  name: "Name",
  copies: "Copies",
  faction: "Faction",
  keywords: "Keywords",
  tech_rating: "Tech rating",
  crew_rating: "Crew rating",
  victory_total: "Victory total",
  offense: "Offense",
  defense: "Defense",
  coal: "Coal",
  victory_points: "Victory points",
  bounty: "Bounty",
  keepable: "Keepable",
  text: "Text",
  plays_as: "Plays as",
  manual: "Manual",
  emblem: "Emblem",
  flavour: "Flavour",
  logo: "Logo",
  id: "Id",
  picture: "Picture",
};
export const LONGEST_CELL = 2000;

const TECH: Column[] = ["keywords", "offense", "defense", "coal"];
/** What is printed on each type of card, besides its name and its text. */
export const PRINTED: Record<string, Column[]> = {
  Crew: ["faction", "keywords", "tech_rating"],
  "Personal Tech": TECH,
  "Ship Tech": TECH,
  Mission: ["keywords", "victory_points", "bounty", "coal", "faction"],
  Interrupt: ["keepable"],
  Ship: ["faction", "crew_rating", "tech_rating", "victory_total"],
};
export const TYPES = [...Object.keys(PRINTED), "Faction", "Keyword"];
export const NUMBERS: Column[] = [
  "copies",
  "tech_rating",
  "crew_rating",
  "victory_total",
  "offense",
  "defense",
  "coal",
  "victory_points",
];

export const EXAMPLES: Cells = { copies: "1", faction: "Neutral", keywords: "Gunner, Thug" };
export const BOUNTIES = ["a Manifest card", "2 Manifest cards", "a Catalyst card"];
export const USUAL_TYPE = "Crew";
export const USUAL_KEYWORD = "Gunner";

export const mistakeText = ({ column, text }: Mistake) =>
  column ? `${HEADINGS[column]}: ${text}` : text;

export const typeOf = (cells: Cells) =>
  TYPES.find((type) => type.toLowerCase() === cells.type?.trim().toLowerCase());

export const saysYes = (cell = "") => /^(yes|y|true|1|x|✓|manual)$/i.test(cell.trim());
export const saysNo = (cell = "") => /^(no|n|false|0)$/i.test(cell.trim());

export const newRow = (cells: Cells = {}): Row => ({ key: randomKey(), cells });

/** Cells as a spreadsheet puts them on the clipboard: tabs between, and quoted if they hold a line break. */
export function pastedCells(text: string): string[][] {
  const rows: string[][] = [[]];
  const cell = /(?:"((?:[^"]|"")*(?:\n|"")(?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy;
  for (const [, quoted, plain, end] of text
    .replace(/\r\n?/g, "\n")
    .replace(/\n$/, "")
    .matchAll(cell)) {
    rows.at(-1)!.push(quoted?.replaceAll('""', '"').replaceAll("\n", " ") ?? plain);
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}

export const isAHeader = (cells: string[]) =>
  cells.length > 1 && cells.some((cell) => /^(card|(card ?)?(name|title))$/i.test(cell.trim()));
