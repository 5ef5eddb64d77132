import type { Settings } from "../wire/types";

export const isByPost = ({ clock }: Settings) => ["day", "three_days", "week"].includes(clock);
export const isTimed = ({ clock }: Settings) => ["relaxed", "brisk"].includes(clock);
