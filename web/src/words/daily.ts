import type { DailyScore } from "../wire/types";
import { count } from "./format";

export const outcome = ({ won, rounds, gap }: DailyScore) =>
  won ? `Won in round ${rounds}, by ${gap}` : gap ? `${count(gap, "point")} short` : "Beaten to it";

export const toShare = (day: string, score: DailyScore, link: string) =>
  `Twisted Skies ${day}: ${outcome(score).toLowerCase()}, aboard ${score.ship}. ${score.squares} ${link}`;
