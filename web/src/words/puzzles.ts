import { t } from "../language/messages.svelte";
import type { Action, SolutionStep } from "../wire/types";

const BY_KIND = {
  drop: "drop",
  move: "move",
  use: "use",
  activate: "use",
  interrupt: "play",
  attempt: "attempt",
  pay: "pay",
  resurrect: "resurrect",
} as const satisfies Partial<Record<Action["kind"], string>>;
const BY_TOPIC = {
  bearer: "give",
  overboard: "make_room",
  make_room: "make_room",
  restore: "discard",
  loss: "discard",
  keywords: "keyword",
  name_keyword: "keyword",
  search: "find",
  salvage: "take",
} as const satisfies Partial<Record<SolutionStep["topic"], string>>;

const among = <Step>(steps: Record<string, Step>, key: string): Step | undefined => steps[key];

export function stepText(
  { topic, action }: SolutionStep,
  library: Record<"name" | "label", (id: string) => string>,
): string {
  const { kind, card, value, seat = -1 } = action;
  if (kind === "agree") return t("puzzle-agree");
  if (kind === "option") return t("puzzle-option", { number: Number(value) + 1 });
  const name = card ? library.name(card) : value && library.label(value);
  if (!name) return seat < 0 ? t("puzzle-choose") : t("puzzle-seat", { number: seat + 1 });
  const step = among(BY_KIND, kind) ?? among(BY_TOPIC, topic) ?? "choose";
  return t(`puzzle-step-${step}`, { name });
}
