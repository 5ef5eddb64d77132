import { dateLocale } from "../language/format";
import { t } from "../language/messages.svelte";
import type { DailyScore } from "../wire/types";

const kindOf = ({ won, gap }: DailyScore) => (won ? "won" : gap ? "short" : "beaten");
const factsOf = ({ rounds, gap, ship, squares }: DailyScore) => ({
  round: rounds,
  gap,
  ship,
  squares,
});

export const outcome = (score: DailyScore) => t(`today-${kindOf(score)}`, factsOf(score));
export const ownOutcome = (score: DailyScore) => t(`today-${kindOf(score)}.own`, factsOf(score));

/** Its date stays as 2027-01-31, which reads the same wherever it is sent. */
export const toShare = (day: string, score: DailyScore, link: string) =>
  t(`today-${kindOf(score)}.share`, { ...factsOf(score), day, link });

export const dayText = (day: string) =>
  new Date(day).toLocaleDateString(dateLocale(), { dateStyle: "medium", timeZone: "UTC" });
