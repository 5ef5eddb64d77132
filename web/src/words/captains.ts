import { t, type Person } from "../language/messages.svelte";
import type { Remarked } from "../wire/types";

export type CaptainId = NonNullable<Remarked["captain"]>;

/** For the languages in which a sentence agrees with its subject. */
export const GENDERS: Record<CaptainId, Person> = {
  thrale: "feminine",
  lumen: "feminine",
  sprocket: "other",
  grubb: "masculine",
  marchpane: "feminine",
  bombast: "masculine",
  vesper: "masculine",
  meg: "feminine",
  sallow: "masculine",
};

export const CAPTAINS = Object.keys(GENDERS) as CaptainId[];

export const introduction = (captain: CaptainId) =>
  `${t(`captain-${captain}.plan`)} ${t(`captain-${captain}.manner`)}`;
