import type { HouseRules, Settings } from "../wire/types";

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

export const isByPost = ({ clock }: Settings) => ["day", "three_days", "week"].includes(clock);
export const isTimed = ({ clock }: Settings) => ["relaxed", "brisk"].includes(clock);
