// A bot's table talk, in its captain's voice.
import { isMessage } from "../language/messages.svelte";
import { card, say, who, type Sentence } from "../language/sentence";
import type { Objected, Remarked } from "../wire/types";

const LINES = [1, 2];

/**
 * A line's id says what it names, so every language chooses alike. The first release stored no seat
 * or card, so each subject that it had keeps a plain line.
 */
export function remark(said: Remarked): Sentence {
  const { captain, subject, turn, about } = said;
  const needs = ["plain", ...(about >= 0 ? ["them"] : []), ...(said.card ? ["card"] : [])];
  const lines = LINES.flatMap((line) =>
    needs.map((need) => `voice-${captain}-${subject}-${line}-${need}`),
  ).filter(isMessage);
  const id = lines[(turn + Math.floor(turn / 4)) % lines.length];
  return [{ id, facts: { them: who(about), card: card(said.card) } }];
}

export function objection({ captain, why, grudge }: Objected): Sentence {
  const reason = grudge ? "grudge" : why;
  const id: string = `voice-${captain}-refusal-${reason}`;
  return isMessage(id) ? [{ id, facts: {} }] : say(`voice-refusal-${why}`);
}
