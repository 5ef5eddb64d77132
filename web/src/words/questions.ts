// The line that says whose decision it is, and the words on the buttons that answer it.
import { percent } from "../language/format";
import { isMessage, t } from "../language/messages.svelte";
import { card, joined, label, say, sideBySide, who, type Sentence } from "../language/sentence";
import type { Choice, Guide, Question, Scene, Topic, View } from "../wire/types";
import { bargain } from "./deals";

export function passLabel({ topic, drops }: Question): string {
  if (topic === "drop" && !drops) return t("dock-end-drop");
  const id = `dock-pass-${topic}` as const;
  return t(isMessage(id) ? id : "dock-continue");
}

/** What has just happened, and then what is asked about it. */
const onOccasion = (question: Question, view: View, asked: Sentence): Sentence =>
  sideBySide(occasion(question, view), asked);

function occasion({ moment }: Question, view: View): Sentence {
  const top = view.interrupts.at(-1);
  const roll = view.rolls.at(-1)?.roll;
  if (moment === "interrupt" && top) return say("question-at-interrupt", { card: card(top.card) });
  if (moment === "roll" && roll)
    return say("question-at-roll", { who: who(roll.seat), die: roll.die });
  if (moment === "resolved") return say("question-at-resolved");
  const attempter = who(view.attempter);
  return view.attempt
    ? say("question-at-attempt", { who: attempter, mission: card(view.attempt.mission) })
    : say("question-at-phase", { who: attempter, phase: say(`common-phase-${view.phase}`) });
}

function callForAid({ card: mission = "", lacking = [], coal }: Question, view: View): Sentence {
  const needs = [...lacking.map(label), ...(coal ? say("question-coal-lacking", { coal }) : [])];
  const facts = { who: who(view.attempter), mission: card(mission), needs: joined(needs) };
  return say(needs.length ? "question-answer_call-lacking" : "question-answer_call", facts);
}

export function asking(
  question: Question,
  view: View,
  choices: Choice[],
  guide?: Guide | null,
): Sentence {
  const { topic, card: cause, cards = 0, coal = 0, number, drops, keywords = 0 } = question;
  const fromCard = (asked: Sentence) =>
    cause ? say("question-from-card", { card: card(cause), question: asked }) : asked;
  const stuck = choices.length === 1 && choices[0].action.kind === "pass";
  switch (topic) {
    case "extra_drop":
    case "pick_pirate":
    case "overheat":
    case "make_room":
    case "overboard":
      return say(`question-${topic}`);
    case "mission":
    case "emperor":
      return say(stuck ? `question-${topic}-stuck` : `question-${topic}`);
    case "chance":
    case "use":
      return onOccasion(
        question,
        view,
        say(stuck ? `question-${topic}-stuck` : `question-${topic}`),
      );
    case "ready":
    case "exhaust":
    case "recall":
    case "will":
    case "choose":
    case "look":
    case "name_keyword":
      return fromCard(say(`question-${topic}`));
    case "may":
    case "coal":
      return fromCard(say(stuck ? `question-${topic}-stuck` : `question-${topic}`, { coal }));
    case "drop":
      if (stuck) return say("question-drop-stuck");
      return drops ? say("question-drop", { phase: view.phase }) : say("question-drop-made");
    case "open_trading":
      if (!guide?.attempt) return say("question-open_trading");
      return say(
        guide.attempt.choices.length > 1 ? "question-trade-or-attempt" : "question-trade-or-drop",
      );
    case "pirate_trading":
      if (choices.some((choice) => choice.action.kind === "swap"))
        return say("question-pirate-swap");
      return (guide?.second_drop?.choices.length ?? 0) > 1
        ? say("question-pirate-or-drop")
        : say("question-pirate_trading");
    case "answer_pirate": {
      const deal = question.terms ? bargain(question.terms) : [];
      return say("question-answer_pirate", { who: who(view.attempter), deal });
    }
    case "answer_call":
      return callForAid(question, view);
    case "pick_aid":
      return fromCard(say("question-pick_aid", { offers: question.aids?.length ?? 0 }));
    case "honour":
      return say("question-honour", { who: who(question.promise?.to) });
    case "play_or_keep":
      return say(stuck ? `question-${topic}-stuck` : `question-${topic}`, {
        card: card(view.hand.at(-1) ?? ""),
      });
    case "roller":
      return fromCard(number ? say("question-roller", { number }) : say("question-roller-opposed"));
    case "loss": {
      const what = question.what ?? "card";
      return fromCard(stuck ? say("question-loss-stuck") : say(`question-loss-${what}`, { cards }));
    }
    case "restore":
      return say("question-make_room");
    case "keywords":
      return say("question-keywords", { keywords });
    case "rival":
      return fromCard(
        say(choices.length < view.seats.length ? "question-rival" : "question-player"),
      );
    case "bearer":
      return cause ? say("question-bearer", { card: card(cause) }) : say("question-bearer-unnamed");
    case "steal":
    case "search":
    case "salvage":
    case "resurrect":
      if (stuck) return fromCard(say("question-take-stuck"));
      return cause ? fromCard(say("question-pick-take", { cards: 1 })) : say("question-take-now");
    case "pick_card":
    case "arrange": {
      const verb = question.verb ?? "choose";
      if (stuck) return fromCard(say("question-pick-stuck"));
      return fromCard(say(`question-pick-${verb}`, { cards: cards || 1 }));
    }
    // A person makes these moves whole, so is never asked part of the way through one.
    case "partner":
    case "floor":
    case "offer":
    case "answer_offer":
    case "pirate_offer":
    case "party":
      return say("question-finish");
  }
}

/** The facts for a sentence about several seats. */
export const several = (seats: number[]) => ({
  people: joined(seats.map((seat) => who(seat))),
  count: seats.length,
});

export function statusOf(scene: Scene, view: View): Sentence {
  const { question } = view;
  const prompt = scene.private?.prompt;
  if (view.winner !== null && scene.scenario?.kind === "puzzle")
    return say(view.winner === 0 ? "question-solved" : "question-not-solved");
  if (view.winner !== null) return say("question-won", { who: who(view.winner) });
  if (scene.fault === "halted" || scene.fault === "abandoned")
    return say(`question-${scene.fault}`);
  if (scene.lesson && scene.lesson.status !== "open")
    return say(`question-lesson-${scene.lesson.status}`);
  const offer = scene.offers.find((each) => each.terms.to === scene.seat);
  if (offer && scene.market_open)
    return say("question-offered", { who: who(offer.terms.by), deal: bargain(offer.terms) });
  const standing = scene.offers.find(({ terms }) => terms.by === scene.seat);
  if (standing && scene.market_open && !scene.chairs[standing.terms.to].bot)
    return say("question-offer-stands", { who: who(standing.terms.to) });
  if (prompt) return asking(prompt.question, view, prompt.choices, scene.private?.guide);
  if (scene.private?.lingering) return say("question-held-open", { who: who(view.attempter) });
  const people = scene.waiting_for.filter((seat) => seat !== scene.seat);
  if (question?.topic === "chance" && people.length)
    return onOccasion(question, view, say("question-waiting", several(people)));
  if (scene.market_open && people.some((seat) => seat !== view.attempter))
    return say("question-waiting-in-market", several(people));
  if (question && people.length) return say(`question-waiting-${question.topic}`, several(people));
  if (question?.topic === "chance" && view.attempter === scene.seat)
    return onOccasion(question, view, say("question-chance-anyone"));
  return watching(scene, view);
}

export function watching(scene: Scene, view: View): Sentence {
  const idle = scene.seat !== null && scene.seat !== view.attempter;
  return sideBySide(
    say("question-turn", { who: who(view.attempter) }),
    idle && say("question-idle"),
  );
}

/** The names of the cards that a move picks after its first action, by what each answers. */
export type Picked = Partial<Record<Topic, string>>;

/** The words for a whole move, which begins with `choice` in answer to `topic`. */
export function moveLabel(choice: Choice, topic: Topic, picked: Picked): string {
  const { action, coal = 0 } = choice;
  const { overboard, bearer, make_room: tech } = picked;
  const odds = typeof choice.odds === "number" && percent(choice.odds);
  if (action.kind === "move") return equipLabel("transfer", picked);
  if (action.kind === "drop") {
    if (bearer || tech || choice.target?.zone.endsWith("tech")) return equipLabel("equip", picked);
    return overboard ? t("move-drop-overboard", { crew: overboard }) : t("move-drop");
  }
  if (action.kind === "interrupt")
    return odds ? t("move-interrupt-odds", { odds }) : t("move-interrupt");
  if (action.kind === "pay") return t("move-pay", { coal });
  if (action.kind === "use" || action.kind === "resurrect" || action.kind === "swap")
    return t(`move-${action.kind}`);
  if (tech) return t("move-bear-discarding", { tech });
  if (odds) return t("move-roll-odds", { odds });
  const id = `move-pick-${topic}` as const;
  return t(isMessage(id) ? id : "move-choose");
}

function equipLabel(how: "equip" | "transfer", { bearer, make_room: tech }: Picked): string {
  if (bearer && tech) return t(`move-${how}.to-discarding`, { bearer, tech });
  if (bearer) return t(`move-${how}.to`, { bearer });
  return tech ? t(`move-${how}.discarding`, { tech }) : t(`move-${how}`);
}
