import type { IconName } from "../art/outlines";
import { t } from "../language/messages.svelte";
import type { Description, Face, Guide } from "../wire/types";

export const CARD_TYPES: Face["type"][] = [
  "ship",
  "crew",
  "personal_tech",
  "ship_tech",
  "mission",
  "interrupt",
];

export type Supply = Guide["supplies"][string][number];

export function modifier({ offense, defense }: { offense?: number; defense?: number }): string {
  return [offense && `+${offense}`, defense && `−${defense}`].filter(Boolean).join(" ");
}

type Figure = { icon?: IconName; text: string; spoken: string };

const FIGURES = [
  ["crew_rating", "crew"],
  ["tech_rating", "personal_tech"],
  ["coal", "coal"],
  ["victory_total", "points"],
  ["victory_points", "points"],
] as const;

/** The numbers printed on a card. */
export function figures(face: Face): Figure[] {
  const printed = FIGURES.flatMap(([name, icon]) => {
    const number = face[name];
    return number === undefined
      ? []
      : [{ icon, text: String(number), spoken: t(`face-${name}`, { number }) }];
  });
  if (face.coal === undefined) return printed;
  const bonus = modifier(face);
  return [{ text: bonus || t("face-unique.mark"), spoken: bonus || t("face-unique") }, ...printed];
}

/** `labels` are its faction and keywords, as the reader calls them. */
export function summary(face: Face, labels: string[]): string {
  const spoken = figures(face).map((figure) => figure.spoken);
  const facts = [t(`common-type-${face.type}`), ...labels, ...spoken].join(", ");
  return t("face-summary", { name: face.name, facts });
}

type Names = { name(card: string): string; label(keyword: string): string };

export function described(description: Description, names: Names): string {
  switch (description.kind) {
    case "any":
      return t("face-some-card");
    case "type":
      return t(`face-some-${description.type}`);
    case "keyword": {
      const id = description.keyword;
      const keyword = names.label(id);
      // An id such as "The Emperor" is a title, which needs no article in any language.
      return /^The /.test(id)
        ? keyword
        : t("face-some-keyword", { id, keyword, initial: keyword[0] });
    }
    case "card":
      return names.name(description.card);
  }
}
