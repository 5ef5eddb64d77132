import type { Person } from "../language/messages.svelte";
import type { CaptainId } from "./voices";

/** How each bot captain is introduced. */
export const CAPTAINS: Record<CaptainId, { title: string; plan: string; manner: string }> = {
  thrale: {
    title: "Commodore Beatrix Thrale",
    plan: "Arms her Ship, and wins the Missions that come to a fight.",
    manner: "Deals fairly, and keeps her word to the letter.",
  },
  lumen: {
    title: "Mother Lumen",
    plan: "Keeps the Synod’s Crew coming back, and wins on the goodwill of others.",
    manner: "Helps almost anyone, and is slow to take offence.",
  },
  sprocket: {
    title: "Sprocket, Mark IV",
    plan: "Hoards Tech, and burns it on the Missions that cost Coal.",
    manner: "Cannot lie, and states the exact price.",
  },
  grubb: {
    title: "Alderman Josiah Grubb",
    plan: "Snaps up small, safe Missions, one after another.",
    manner: "Drives a hard bargain, and charges the whole Bounty for aid.",
  },
  marchpane: {
    title: "Lady Marchpane",
    plan: "Makes herself needed, and grows rich on other people’s Missions.",
    manner: "Will help anyone with anything, at a shocking price.",
  },
  bombast: {
    title: "Major-General Bombast",
    plan: "Scorns errands, and stakes everything on the grand Missions.",
    manner: "Wants tribute, and takes every slight to heart.",
  },
  vesper: {
    title: "Mister Vesper",
    plan: "Keeps his Interrupts, and his plans, until they hurt most.",
    manner: "Promises freely, and keeps his word while he still needs you.",
  },
  meg: {
    title: "Mad Meg Halyard",
    plan: "Attacks early and often, and likes a Mission with a fight in it.",
    manner: "Her word is worthless, and her grudges are for ever.",
  },
  sallow: {
    title: "Doctor Erasmus Sallow",
    plan: "Spends his Crew like candles, on the way to one great Mission.",
    manner: "Has a soothing manner, and no scruples at all.",
  },
};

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
