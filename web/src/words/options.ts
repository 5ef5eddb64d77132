import type { HouseRules, Preferences, Settings } from "../wire/types";

export const PACES: Record<Settings["pace"], string> = {
  slow: "Slow",
  normal: "Normal",
  fast: "Fast",
  instant: "Instant",
};

export const CLOCKS: Record<Settings["clock"], string> = {
  none: "None",
  relaxed: "Relaxed: 3 minutes a decision",
  brisk: "Brisk: 45 seconds a decision",
  day: "By post: a day a decision",
  three_days: "By post: 3 days a decision",
  week: "By post: a week a decision",
};

export const HOUSE_RULES: Record<keyof HouseRules, string> = {
  make_room: "Tech may be discarded to make room",
  six_succeeds: "A 6 always succeeds",
  emperor_returns: "The next Emperor goes straight into play",
};

export const ASKS = [
  ["cards", "When a card in my hand would matter"],
  ["always", "Always stop, at every chance"],
  ["listed", "At the moments that I tick"],
] as const;

export const STOPS: Record<Preferences["stops"][number], string> = {
  attempt: "At a Mission Attempt",
  roll: "When a Combat Roll’s die lands",
  interrupt: "When an Interrupt is played",
  phase: "As every phase begins",
  trading: "In every bot’s Open Trading",
};

export const ORDERS: Record<NonNullable<Preferences["orders"]>[number], string> = {
  pass: "Pass unless someone could win",
  decline_pirates: "Decline Pirate offers",
  decline_offers: "Decline open offers",
  sell_aid: "Let a bot answer Calls for Aid for me",
};

export const isByPost = ({ clock }: Settings) => ["day", "three_days", "week"].includes(clock);
export const isTimed = ({ clock }: Settings) => ["relaxed", "brisk"].includes(clock);
