import type { SolutionStep } from "../wire/types";

const BY_KIND: Partial<Record<SolutionStep["kind"], string>> = {
  drop: "Drop",
  move: "Move",
  use: "Use",
  activate: "Use",
  interrupt: "Play",
  attempt: "Attempt",
  pay: "Pay by tapping",
  resurrect: "Bring back",
  agree: "Say yes",
  option: "Take option",
};
const BY_TOPIC: Partial<Record<SolutionStep["topic"], string>> = {
  bearer: "Give it to",
  overboard: "Make room by discarding",
  make_room: "Make room by discarding",
  restore: "Discard",
  loss: "Discard",
  keywords: "Name the keyword",
  name_keyword: "Name the keyword",
  search: "Find",
  salvage: "Take",
};

export const stepText = ({ kind, topic, name }: SolutionStep) =>
  `${BY_KIND[kind] ?? BY_TOPIC[topic] ?? "Choose"} ${name}`.trim() + ".";
