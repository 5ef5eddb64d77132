import type { IconName } from "../art/outlines";
import type { Description, Face, Guide } from "../wire/types";
import { some } from "./format";

export const TYPE_NAMES: Record<Face["type"], string> = {
  ship: "Ship",
  crew: "Crew",
  personal_tech: "Personal Tech",
  ship_tech: "Ship Tech",
  mission: "Mission",
  interrupt: "Interrupt",
};

export type Supply = Guide["supplies"][string][number];
export const SUPPLIES: Record<Supply, string> = {
  ready: "Ready",
  exhausted: "Exhausted",
  in_hand: "in hand",
  lacking: "lacking",
};

export const DECK_NAMES = { manifest: "Manifest", catalyst: "Catalyst" };

export function modifier({ offense, defense }: { offense?: number; defense?: number }): string {
  return [offense && `+${offense}`, defense && `−${defense}`].filter(Boolean).join(" ");
}

type Figure = { icon?: IconName; text: string; spoken: string };

/** The numbers printed on a card. */
export function figures(face: Face): Figure[] {
  const figure = (icon: IconName, number: number | undefined, name: string): Figure[] =>
    number === undefined ? [] : [{ icon, text: String(number), spoken: `${name} ${number}` }];
  const tech = face.coal === undefined ? [] : [modifier(face) || "U"];
  return [
    ...tech.map((text) => ({ text, spoken: text === "U" ? "Unique" : text })),
    ...figure("crew", face.crew_rating, "Crew rating"),
    ...figure("personal_tech", face.tech_rating, "Tech rating"),
    ...figure("coal", face.coal, "Coal"),
    ...figure("points", face.victory_total, "Victory Total"),
    ...figure("points", face.victory_points, "Victory Points"),
  ];
}

/** A card's accessible name. */
export function describe(face: Face, labels: string[]): string {
  const spoken = figures(face).map((figure) => figure.spoken);
  const facts = [TYPE_NAMES[face.type], face.faction, ...labels, ...spoken].filter(Boolean);
  return `${face.name}: ${facts.join(", ")}.`;
}

export function described(description: Description, nameOf: (id: string) => string): string {
  switch (description.kind) {
    case "any":
      return "a card";
    case "type":
      return some(TYPE_NAMES[description.type]);
    case "keyword":
      return description.keyword.startsWith("The ")
        ? description.keyword
        : some(description.keyword);
    case "card":
      return nameOf(description.card);
  }
}
