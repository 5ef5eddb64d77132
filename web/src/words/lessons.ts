// The card that the coach names in each lesson of the guided voyage.
import type { LessonView } from "../wire/types";

export const LESSON_CARDS: Record<LessonView["name"], string> = {
  drop: "jonas-merriweather",
  equip: "heavy-revolver",
  trade: "look-for-the-last-expedition",
  attempt: "look-for-the-last-expedition",
  aid: "seance-for-a-living-duke",
  combat: "exorcise-the-boiler",
  interrupt: "orders-countermanded",
  pirate: "forged-commission",
};
