import type { Settings } from "../wire/types";

export const USUAL_SETTINGS: Settings = {
  seats: 4,
  choose_ships: false,
  fast_start: false,
  rules: { make_room: false, six_succeeds: false, emperor_returns: false },
  clock: "none",
  pace: "normal",
  bot: "standard",
  variant: "standard",
  sets: ["imperial-2"],
  ship_offers: 2,
};
