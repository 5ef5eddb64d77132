import { list } from "../language/format";
import { t } from "../language/messages.svelte";
import type { Face, View } from "../wire/types";

export const PHASE_ORDER: View["phase"][] = [
  "ready",
  "draw_manifest",
  "first_drop",
  "open_trading",
  "draw_catalyst",
  "mission_attempt",
  "pirate_trading",
  "second_drop",
];

const TERMS = [
  [/Attempter/, "attempter"],
  [/At Drop/, "at_drop"],
  [/Exhaust/, "exhaust"],
  [/\bReady\b/, "ready"],
  [/Combat Roll/, "combat_roll"],
  [/opposed/, "opposed"],
  [/Coal/, "coal"],
  [/Bounty/, "bounty"],
  [/party/, "party"],
  [/Manifest/, "manifest"],
  [/Catalyst/, "catalyst"],
  [/Captain/, "captain"],
  [/The Emperor/, "emperor"],
] as const;

type Entry = [term: string, meaning: string];

/** The terms that a card uses, each with its meaning. */
export function explain(face: Face, labels: string[], labelOf: (id: string) => string): Entry[] {
  const words = [face.text, face.plays_as, ...labels].join(" ");
  const terms = TERMS.filter(([pattern]) => pattern.test(words)).map(([, code]) => code);
  const keywords: Entry = [
    t("glossary-keywords"),
    t("glossary-keywords.meaning", { keywords: list(labels.map(labelOf)) }),
  ];
  return [
    [t(`common-type-${face.type}`), t(`glossary-type-${face.type}`)],
    ...(face.keywords?.length ? [keywords] : []),
    ...terms.map((code): Entry => [t(`glossary-term-${code}`), t(`glossary-term-${code}.meaning`)]),
  ];
}
