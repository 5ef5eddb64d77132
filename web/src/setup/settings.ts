import type { Settings } from "../wire/types";

export const PACE_CHOICES = ["slow", "normal", "fast", "instant"] as const;
export const CLOCK_CHOICES = ["none", "relaxed", "brisk", "day", "three_days", "week"] as const;

export const shipsBy = ({ choose_ships, ship_offers }: Settings) =>
  choose_ships ? "any" : ship_offers ? "two" : "blind";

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
