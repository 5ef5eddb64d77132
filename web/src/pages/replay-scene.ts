import { USUAL_SETTINGS } from "../setup/settings";
import type { Scene, View } from "../wire/types";

/** One step of a replay, as a spectator's scene with nothing to do. */
export function replayScene(view: View, names: string[], version: number): Scene {
  const chairs = names.map((name) => ({
    name,
    bot: false,
    host: false,
    connected: true,
    away: false,
    ship: null,
    deck: null,
    offered: [],
    captain: null,
    owes: [],
    resents: [],
    gave_up: false,
    id: 0,
  }));
  return {
    code: "",
    cards: "",
    settings: { ...USUAL_SETTINGS, seats: names.length, pace: "instant" },
    most_seats: names.length,
    hosting: false,
    waiting_for: [],
    private: null,
    market_open: false,
    commitment: "",
    seed: null,
    rematch: "",
    lesson: null,
    fault: null,
    practice: false,
    requests: [],
    request: null,
    displaced: null,
    at_rest: false,
    scenario: null,
    stage: "over",
    version,
    view,
    seat: null,
    chairs,
    mine: [],
    offers: [],
    wishes: [],
    awaited: [],
    deadlines: [],
    reminders: [],
    vote: null,
  };
}
