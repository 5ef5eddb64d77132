// The line that says whose decision it is, and the words on the buttons that answer it.
import type { Action, Choice, Guide, Question, Scene, Topic, View } from "../wire/types";
import { count, percent } from "./format";
import { bargain, lacking } from "./deals";
import { PHASES } from "./glossary";
import { card, joined, say, who, whose, type Sentence } from "./sentence";

const LOSSES = {
  crew: "Crew",
  tech: "Tech",
  personal_tech: "Personal Tech",
  ship_tech: "Ship Tech",
  card: "card",
  hand: "card",
};

const [DISCARD, TAKE] = ["Discard this card", "Take this card"];

/** What others wait for the seat to do, and the labels of passing and of picking a card. */
const TOPICS: Record<Topic, { doing: string; pass?: string; pick?: string }> = {
  drop: { doing: "make a Drop", pass: "No Drop" },
  extra_drop: { doing: "make an extra Drop", pass: "No extra Drop" },
  bearer: { doing: "Equip a Tech", pick: "Equip to this Crew" },
  make_room: { doing: "make room", pick: DISCARD },
  overboard: { doing: "send a Crew Over the Side", pick: "Send Over the Side" },
  keywords: { doing: "choose the Emperor’s keywords", pass: "No more keywords" },
  restore: { doing: "make room", pick: DISCARD },
  resurrect: { doing: "raise a Crew", pick: "Raise this Crew" },
  open_trading: { doing: "trade", pass: "Go on" },
  partner: { doing: "trade" },
  floor: { doing: "trade" },
  offer: { doing: "trade" },
  answer_offer: { doing: "answer an offer" },
  pirate_trading: { doing: "consider a Pirate trade", pass: "No more trades" },
  pirate_offer: { doing: "make a Pirate offer" },
  answer_pirate: { doing: "answer the Pirate offer", pass: "Decline" },
  pick_pirate: { doing: "choose a Pirate trade", pass: "Take none" },
  mission: { doing: "choose a Mission", pass: "No attempt" },
  party: { doing: "choose a party" },
  answer_call: { doing: "answer the Call for Aid", pass: "Decline" },
  pick_aid: { doing: "choose a helper", pass: "Take none" },
  honour: { doing: "keep or break a promise", pass: "Break the promise" },
  chance: { doing: "Interrupt", pass: "Pass" },
  play_or_keep: { doing: "play or keep an Interrupt", pass: "Keep it" },
  roller: { doing: "choose who rolls", pick: "Roll with this Crew" },
  overheat: { doing: "discard a Tech", pick: DISCARD },
  loss: { doing: "discard", pick: DISCARD },
  coal: { doing: "pay Coal", pass: "Don’t pay" },
  rival: { doing: "choose a rival" },
  ready: { doing: "Ready a Crew", pick: "Ready this Crew" },
  exhaust: { doing: "Exhaust a Crew", pick: "Exhaust this Crew" },
  recall: { doing: "take a Crew back", pick: "Return to hand" },
  steal: { doing: "take a card", pick: TAKE },
  search: { doing: "search the deck", pick: TAKE },
  salvage: { doing: "take a discarded card", pick: TAKE },
  emperor: { doing: "choose the next Emperor", pick: "Take this Emperor" },
  will: { doing: "claim the Will", pass: "Leave it", pick: "Give this Crew the Will" },
  pick_card: { doing: "choose a card", pass: "No more", pick: "Choose this card" },
  may: { doing: "decide on an ability", pass: "Decline" },
  choose: { doing: "make a choice" },
  use: { doing: "consider an ability", pass: "Pass" },
  look: { doing: "look at some cards", pass: "Done looking" },
  arrange: { doing: "arrange a deck", pass: "Leave the rest on top" },
  name_keyword: { doing: "name a keyword" },
};

const VERBS: Record<NonNullable<Question["verb"]>, string> = {
  choose: "a card",
  discard: "a card to discard",
  ready: "a card to Ready",
  exhaust: "a card to Exhaust",
  return: "a card to return to its owner’s hand",
  take: "a card to take",
  play: "a card to put into play",
  shuffle: "a card to shuffle into its deck",
  give: "a card to give",
  top: "the card to go highest of these",
  bottom: "a card to put on the bottom",
};

export const passLabel = ({ topic, drops }: Question) =>
  topic === "drop" && !drops ? "End the Drop" : (TOPICS[topic].pass ?? "Continue");

/** The other buttons that a hint can name. */
export const BUTTONS = {
  endTurn: "End turn",
  trade: "Trade",
  doneTrading: "Done trading",
  accept: "Accept",
  decline: "Decline",
  back: "Back",
  pirate: "Pirate trade",
  swap: "Pirate swap",
  honour: "Keep the promise",
  setOut: "Set out",
  call: "Call for Aid",
};

function occasion(question: Question, view: View): Sentence {
  const top = view.interrupts.at(-1);
  const roll = view.rolls.at(-1)?.roll;
  if (question.moment === "interrupt" && top)
    return say`${card(top.card)} is about to take effect.`;
  if (question.moment === "roll" && roll) return say`${who(roll.seat)} rolled a ${roll.die}.`;
  if (question.moment === "resolved") return say`That Interrupt has resolved.`;
  if (view.attempt) return say`${who(view.attempter)} set out on ${card(view.attempt.mission)}.`;
  return say`${whose(view.attempter)} ${PHASES[view.phase][0]} phase begins.`;
}

function asking(question: Question, view: View, choices: Choice[], guide?: Guide | null): Sentence {
  const { cards = 0, coal = 0, number = 0, drops = 0, keywords = 0 } = question;
  const cause = question.card ? say`${card(question.card)}: ` : [];
  const stuck = choices.length === 1 && choices[0].action.kind === "pass";
  switch (question.topic) {
    case "drop":
      if (stuck) return say`Your Drop: you have nothing to play.`;
      return drops
        ? say`Your ${view.phase === "first_drop" ? "first" : "second"} Drop: play a Crew or a Tech.`
        : say`Use an ability, or end the Drop.`;
    case "extra_drop":
      return say`You may make an extra Drop.`;
    case "open_trading":
      if (!guide?.attempt) return say`Your Open Trading: make or answer offers.`;
      return guide.attempt.choices.length > 1
        ? say`Choose a Mission, or trade first.`
        : say`No Mission is in reach. Trade, or end your turn with a Drop.`;
    case "mission":
      return stuck
        ? say`You can’t attempt any Mission this turn.`
        : say`Your Mission Attempt: choose a Mission.`;
    case "pirate_trading":
      if (choices.some((choice) => choice.action.kind === "swap"))
        return say`Your Pirate Trading: you may swap a card with its deck.`;
      return (guide?.second_drop?.choices.length ?? 0) > 1
        ? say`Make your second Drop, trade blind, or end your turn.`
        : say`Your Pirate Trading: offer a blind trade, or go on.`;
    case "answer_pirate":
      return say`${who(view.attempter)} offers a blind trade: ${question.terms ? bargain(question.terms) : []}.`;
    case "pick_pirate":
      return say`Choose whose cards to take, blind.`;
    case "answer_call":
      return say`${who(view.attempter)} calls for aid on ${card(question.card ?? "")}${lacking(question.lacking, coal)}. Will you help?`;
    case "pick_aid":
      return say`${cause}will you take ${question.aids?.length === 1 ? "this offer of aid" : "one of these offers of aid"}?`;
    case "honour":
      return say`You promised ${who(question.promise?.to)} a card of this Bounty. Will you keep your word?`;
    case "chance":
      return say`${occasion(question, view)} ${stuck ? "You have no Interrupt for this." : "Will you Interrupt?"}`;
    case "play_or_keep":
      return say`You drew ${card(view.hand.at(-1) ?? "")}. ${stuck ? "It has to wait for its moment." : "Play it now, or keep it?"}`;
    case "roller":
      return say`${cause}choose who makes the ${number ? `Combat Roll of ${number}` : "opposed roll"}.`;
    case "loss": {
      const noun = LOSSES[question.what ?? "card"];
      if (stuck) return say`${cause}you have nothing more to discard.`;
      return say`${cause}discard ${noun === "card" ? count(cards, noun) : `${cards} ${noun}`}${question.what === "hand" ? " from your hand" : ""}.`;
    }
    case "coal":
      return stuck
        ? say`${cause}you can’t raise ${coal} Coal.`
        : say`${cause}pay ${coal} Coal by discarding Tech.`;
    case "overheat":
      return say`Your 6 overheats: discard one Tech.`;
    case "restore":
    case "make_room":
      return say`You have no room for all of these: discard one.`;
    case "overboard":
      return say`Your Ship is full: send a Crew Over the Side.`;
    case "keywords":
      return say`Choose up to ${count(keywords, "more keyword")} for your Emperor.`;
    case "rival":
      return say`${cause}choose a ${choices.length < view.seats.length ? "rival" : "player"}.`;
    case "ready":
    case "exhaust":
      return say`${cause}choose a Crew to ${question.topic === "ready" ? "Ready" : "Exhaust"}.`;
    case "recall":
      return say`${cause}choose a Crew to return to your hand.`;
    case "emperor":
      return stuck
        ? say`You won the roll, but the deck holds no Emperor.`
        : say`You won the roll: choose the next Emperor.`;
    case "will":
      return say`${cause}you may give it to one of your Crew.`;
    case "bearer":
      return say`Choose the Crew who will bear ${question.card ? card(question.card) : "it"}.`;
    case "steal":
    case "search":
    case "salvage":
    case "resurrect":
      return stuck
        ? say`${cause}you find nothing to take.`
        : say`${cause.length ? cause : "Now "}choose a card to take.`;
    case "pick_card":
    case "arrange":
      return stuck
        ? say`${cause}there is no card for this.`
        : say`${cause}choose ${VERBS[question.verb ?? "choose"]}${cards > 1 ? ` (${cards} to go)` : ""}.`;
    case "may":
      return say`${cause}${stuck ? "you can’t pay for this." : "will you do this?"}`;
    case "choose":
      return say`${cause}choose one.`;
    case "use":
      return say`${occasion(question, view)} ${stuck ? "You can’t pay for an ability." : "Will you use an ability?"}`;
    case "look":
      return say`${cause}take a look.`;
    case "name_keyword":
      return say`${cause}name a keyword.`;
    // A person makes these moves whole, so is never asked part of the way through one.
    case "partner":
    case "floor":
    case "offer":
    case "answer_offer":
    case "pirate_offer":
    case "party":
      return say`Finish your move.`;
  }
}

export function statusOf(scene: Scene, view: View): Sentence {
  const { question } = view;
  const prompt = scene.private?.prompt;
  if (view.winner !== null && scene.scenario?.kind === "puzzle")
    return [view.winner === 0 ? "Solved!" : "The turn is over, and the puzzle is not solved."];
  if (view.winner !== null) return say`${who(view.winner)} won the game!`;
  if (scene.fault === "halted") return say`The table has stopped on an error.`;
  if (scene.fault === "abandoned") return say`This game has ended.`;
  if (scene.lesson && scene.lesson.status !== "open")
    return [scene.lesson.status === "done" ? "Well done!" : "Not quite: try the lesson again."];
  const offer = scene.offers.find((each) => each.terms.to === scene.seat);
  if (offer && scene.market_open)
    return say`${who(offer.terms.by)} offers you ${bargain(offer.terms)}.`;
  const standing = scene.offers.find(({ terms }) => terms.by === scene.seat);
  if (standing && scene.market_open && !scene.chairs[standing.terms.to].bot)
    return say`Waiting for ${who(standing.terms.to)} to answer your offer.`;
  if (prompt) return asking(prompt.question, view, prompt.choices, scene.private?.guide);
  if (scene.private?.lingering)
    return say`${whose(view.attempter)} Open Trading is held for you: make an offer.`;
  const people = scene.waiting_for.filter((seat) => seat !== scene.seat);
  if (question?.topic === "chance" && people.length)
    return say`${occasion(question, view)} Waiting for ${joined(people.map((seat) => who(seat)))}.`;
  if (scene.market_open && people.some((seat) => seat !== view.attempter))
    return say`Waiting for ${joined(people.map((seat) => who(seat)))} in Open Trading.`;
  if (question && people.length)
    return say`Waiting for ${joined(people.map((seat) => who(seat)))} to ${TOPICS[question.topic].doing}.`;
  if (question?.topic === "chance" && view.attempter === scene.seat)
    return say`${occasion(question, view)} Will anyone Interrupt?`;
  return watching(scene, view);
}

export function watching(scene: Scene, view: View): Sentence {
  const idle = scene.seat !== null && scene.seat !== view.attempter;
  return say`${whose(view.attempter)} turn.${idle ? " Nothing is asked of you." : ""}`;
}

/** The words for one action of a move; `topic` is the question that it answers. */
export function stepLabel(
  choice: Choice,
  topic: Topic,
  first: boolean,
  nameOf: (action: Action) => string,
): string {
  const { kind } = choice.action;
  if (!first) {
    if (topic === "bearer") return ` to ${nameOf(choice.action)}`;
    return topic === "overboard"
      ? `, sending ${nameOf(choice.action)} Over the Side`
      : `, discarding ${nameOf(choice.action)}`;
  }
  const labels: Partial<Record<Action["kind"], string>> = {
    drop:
      ["bearer", "make_room"].includes(choice.question?.topic ?? "") ||
      choice.target?.zone.endsWith("tech")
        ? "Equip"
        : "Drop",
    activate: choice.says,
    move: choice.then ? "Move" : "Move to your other Crew",
    use: "Exhaust to use the ability",
    resurrect: "Exhaust to raise a Crew",
    interrupt: "Play this Interrupt",
    swap: "Swap with the deck",
    pay: `Burn for ${choice.coal} Coal`,
  };
  const passes = kind === "interrupt" ? "the Attempter wins its roll " : "";
  const odds =
    typeof choice.odds === "number"
      ? ` (${passes}${percent(choice.odds)}${passes && " of the time"})`
      : "";
  return (labels[kind] ?? TOPICS[topic].pick ?? "Choose this") + odds;
}
