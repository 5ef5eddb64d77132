// A bot's table talk, in its captain's voice.
import type { Objected, Remarked } from "../wire/types";
import { card, type Sentence } from "./sentence";
import { VOICES } from "./voices";

const OBJECTIONS: Record<Objected["why"], string> = {
  wronged: "No. You broke your word to me.",
  too_close: "Not while you are so close to winning.",
  leader: "You are nearer to winning than I like.",
  wary: "I don’t trust you that far.",
  has_none: "I have nothing like that.",
  needs_it: "I need that myself.",
  no_use: "I have no use for that.",
  too_little: "Not at that price.",
  final: "That is my last word.",
};

export function remark(said: Remarked): Sentence {
  const { turn, about } = said;
  const voice = VOICES[said.captain!];
  const lines = voice.remarks[said.subject!].filter(
    (line) => (about >= 0 || !line.includes("{them}")) && (said.card || !line.includes("{card}")),
  );
  return lines[(turn + Math.floor(turn / 4)) % lines.length]
    .split(/({them}|{card})/)
    .filter(Boolean)
    .map((part) =>
      part === "{them}" ? { seat: about } : part === "{card}" ? card(said.card) : part,
    );
}

export function objection({ captain, why, grudge }: Objected): Sentence {
  const own = captain && VOICES[captain].refusals[grudge ? "grudge" : why];
  return [own ?? OBJECTIONS[why]];
}
