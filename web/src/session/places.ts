import type { Action, Choice, Place, Topic } from "../wire/types";
import { stepLabel } from "../words/questions";

export const placeKey = (place?: Place | null) =>
  `${place?.zone}:${place?.seat ?? -1}:${place?.crew ?? 0}`;

const SEAT_COLOURS = [
  "#f2c661",
  "#7fc4ff",
  "#ff9d8a",
  "#8fe3a8",
  "#d5aaff",
  "#ffb3de",
  "#7fe6e6",
  "#d9d9d9",
];
export const seatColour = (seat: number) => SEAT_COLOURS[seat % SEAT_COLOURS.length];

export type WholeMove = { actions: Action[]; label: string; discards: string[] };

/** Every way to finish a choice, each as one button's worth of actions. */
export function wholeMoves(
  choice: Choice,
  topic: Topic,
  nameOf: (id: string) => string,
  first = true,
): WholeMove[] {
  const label = stepLabel(choice, topic, first, nameOf);
  const next = choice.question?.topic;
  if (!choice.then || !next)
    return [{ actions: [choice.action], label, discards: choice.discards ?? [] }];
  return choice.then
    .flatMap((following) => wholeMoves(following, next, nameOf, false))
    .map((rest) => ({
      ...rest,
      actions: [choice.action, ...rest.actions],
      label: label + rest.label,
    }));
}
