// What the coach says in the guided voyage.
import type { LessonView } from "../wire/types";

type Lesson = { title: string; task: string; moral: string };

export const LESSONS: Record<LessonView["name"], Lesson> = {
  drop: {
    title: "Take on Crew",
    task: "You win by sending Crew on Missions, so first you need Crew. Drag Jonas Merriweather from your hand to your Ship, or tap him and press Drop.",
    moral:
      "He is aboard. You get two Drops a turn. Missions ask for keywords, and the ones that he brings have turned green.",
  },
  equip: {
    title: "Equip Tech",
    task: "A Drop can also be a piece of Tech. Drag the Heavy Revolver onto Jonas, or tap it and then him.",
    moral:
      "Tech tucks under its bearer, and helps in Combat Rolls. Any Tech can also be burned as Coal.",
  },
  trade: {
    title: "Haggle",
    task: "Look for the Last Expedition still needs a Doctor. Press Trade, put your Sabre on the tray, and ask for a Doctor.",
    moral:
      "Done! Trades are 1, 2 or 3 cards for 1. You may add promises, and nobody can make you keep them.",
  },
  attempt: {
    title: "Attempt a Mission",
    task: "Everything on Look for the Last Expedition is green: your Crew have all it needs. Tap it, and set out.",
    moral:
      "Your party is Exhausted until your next turn. Reach your Ship’s Victory Total and you win.",
  },
  aid: {
    title: "Call for Aid",
    task: "You lack a Performer for Séance for a Living Duke, but Sprocket has one. Tap it, call for aid, and take the answer.",
    moral:
      "The points are all yours. A helper asks for Bounty or a promise, and the table remembers who keeps their word.",
  },
  combat: {
    title: "Make a Combat Roll",
    task: "Exorcise the Boiler ends in a roll. Set out on it, and let your best armed Crew roll: the odds are shown first.",
    moral:
      "The die plus the roller’s own Tech must reach the number. A 1 always fails, and a 6 burns out one Tech.",
  },
  interrupt: {
    title: "Interrupt!",
    task: "Sprocket is setting out on a Mission. You hold Orders Countermanded: play it.",
    moral:
      "Sabotage! Interrupts can answer one another, and the last one played happens first. Most call for a roll, which Tech helps to pass.",
  },
  pirate: {
    title: "Trade like a pirate",
    task: "Pirate trades are blind: only the type of each card is told. Offer your Forged Commission, and take what comes.",
    moral:
      "That is the whole game. In a real one, choosing a Mission skips trading, End turn skips all that is left, and a Hint is always there.",
  },
};
