import { list } from "../language/format";
import { t } from "../language/messages.svelte";
import type { Catalogue, Face, View } from "../wire/types";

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

type Term = Catalogue["glossary"][string][number];
// eslint-disable-next-line no-restricted-syntax -- Ids in the data.
const KEYWORD_TERMS: Record<string, Term> = { Captain: "captain", "The Emperor": "emperor" };

type Entry = [term: string, meaning: string];

/** The terms that a card uses, each with its meaning. */
export function explain(
  face: Face,
  inText: Term[],
  labels: string[],
  labelOf: (id: string) => string,
): Entry[] {
  const ofLabels = Object.entries(KEYWORD_TERMS).flatMap(([id, term]) =>
    labels.includes(id) ? [term] : [],
  );
  const terms = [...new Set([...inText, ...ofLabels])];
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
