// A hint, and the reasons behind it.
import type { Action, Advice, Place, Topic } from "../wire/types";
import { bargain } from "./deals";
import { percent } from "./format";
import { BUTTONS } from "./questions";
import { card, joined, say, who, type Sentence } from "./sentence";

const REASONS: Record<Advice["because"], string> = {
  wins: "It would win the game.",
  points: "It is the best prize within reach, counting the odds.",
  brings: "",
  fair: "You gain more than you give.",
  unfair: "It would do more for them than for you.",
  leader: "What it costs them, and brings you, is worth the card.",
  save: "It is worth more later.",
  least: "It is what you will miss least.",
  best: "Nothing else does more for you just now.",
  only: "There is nothing else to do.",
};

const OBJECTIONS: Record<NonNullable<Advice["objection"]>, string> = {
  wronged: "They broke their word to you.",
  too_close: "They are too close to winning.",
  leader: "They lead already.",
  wary: "What they hide has been junk before.",
  has_none: "You can’t meet it.",
  needs_it: "You need that yourself.",
  no_use: "You have no use for it.",
  too_little: "You would give more than you get.",
  final: "You would give more than you get.",
};

/** What is on screen, so that a hint names only controls that are there. */
export type Controls = {
  topic: Topic | undefined;
  draft: { kind: string; mission?: string } | null;
  endsTurn: boolean;
  labelOf(action: Action): string | null;
  /** The Crew or Ship that a Tech lies under. */
  bearerOf(place: Place): string | undefined;
};

const press = (label: string) => say`press “${label}”`;

const cardsOf = (actions: Action[], kind: Action["kind"]) =>
  joined(actions.flatMap((each) => (each.kind === kind && each.card ? [card(each.card)] : [])));

/** `topic` is the question that the actions answer, which can be a later one than is shown. */
function move(actions: Action[], topic: Advice["topic"], controls: Controls): Sentence {
  const [first, second] = actions;
  const it = card(first.card ?? "");
  const { draft } = controls;
  const label = controls.labelOf(first);
  if (label && first.kind !== "pass") return press(label);
  const bearer = first.place && controls.bearerOf(first.place);
  const borne = bearer && bearer !== first.card ? card(bearer) : null;
  switch (first.kind) {
    case "pass":
      return press(controls.endsTurn ? BUTTONS.endTurn : (label ?? BUTTONS.doneTrading));
    case "drop":
      return second ? say`Drop ${it}, choosing ${card(second.card ?? "")}` : say`Drop ${it}`;
    case "move":
      return borne ? say`open ${borne}, and move ${it}` : say`move ${it}`;
    case "use":
    case "activate":
      return borne ? say`open ${borne}, and use ${it}` : say`use ${it}`;
    case "attempt": {
      const [party, calls] = [cardsOf(actions, "send"), actions.at(-1)?.kind === "call"];
      if (draft?.mission === first.card)
        return say`send ${party}, and press “${calls ? BUTTONS.call : BUTTONS.setOut}”`;
      return calls
        ? say`call for aid on ${it}, sending ${party}`
        : say`attempt ${it} with ${party}`;
    }
    case "interrupt":
      return say`play ${it}`;
    case "offer":
      return draft?.kind === "pirate"
        ? say`offer ${cardsOf(actions, "give")} blind`
        : say`press “${BUTTONS.pirate}”, and offer ${cardsOf(actions, "give")} blind`;
    case "send":
      return say`offer aid with ${cardsOf(actions, "send")}`;
    case "resurrect":
      return say`raise a Crew with ${it}`;
    case "swap":
      return topic === controls.topic
        ? say`swap ${it} with its deck`
        : say`press “${BUTTONS.swap}”, and swap ${it} with its deck`;
    case "give":
      return say`offer ${cardsOf(actions, "give")}`;
    case "pay":
      return say`burn ${it}`;
    case "pick":
      return say`choose ${it}`;
    // Each of these has a label, or begins no whole move.
    case "honour":
    case "agree":
    case "option":
    case "accept":
    case "listen":
    case "tell":
    case "want":
    case "name":
    case "promise":
    case "demand":
    case "propose":
    case "counter":
    case "launch":
    case "call":
    case "share":
    case "coal":
    case "roll":
      return say`finish your move`;
  }
}

function advised(advice: Advice, controls: Controls): Sentence {
  const { actions, terms, offer, topic } = advice;
  const { draft } = controls;
  if (typeof offer === "number") {
    if (actions[0].kind === "pass") return press(BUTTONS.decline);
    const price = cardsOf(actions, "give");
    return draft?.kind === "accept"
      ? say`give ${price}`
      : say`press “${BUTTONS.accept}”, and give ${price}`;
  }
  if (!terms) return move(actions, topic, controls);
  return draft?.kind === "trade"
    ? say`offer ${who(terms.to)} ${bargain(terms)}`
    : say`press “${BUTTONS.trade}”, and offer ${who(terms.to)} ${bargain(terms)}`;
}

/** Whether the player has opened a draft of some other move, which hides the usual answers. */
function isAstray({ actions: [first], terms, offer }: Advice, { draft }: Controls): boolean {
  if (!draft) return false;
  if (draft.kind === "attempt") return first.kind !== "attempt" || first.card !== draft.mission;
  if (draft.kind === "trade") return !terms;
  if (draft.kind === "pirate") return first.kind !== "offer";
  return draft.kind === "accept" && !(typeof offer === "number" && first.kind === "give");
}

export function adviceText(advice: Advice, controls: Controls): Sentence {
  const { topic, objection, runner_up, then_drop, chance = 0, runner_up_chance = 0 } = advice;
  const steps = isAstray(advice, controls)
    ? say`press “${BUTTONS.back}”. Then ${advised(advice, { ...controls, draft: null })}.`
    : say`${advised(advice, controls)}.`;
  const later = then_drop ? say` Then Drop ${card(then_drop)}.` : [];
  // Making no attempt leaves the rest of the turn, so it is not the button that ends it.
  const other =
    runner_up?.[0].kind === "pass" && topic === "mission"
      ? say`make no attempt`
      : runner_up && move(runner_up, topic, controls);
  const nearer = joined((advice.missions ?? []).slice(0, 2).map(card));
  const fact = objection
    ? [OBJECTIONS[objection]]
    : advice.because === "brings"
      ? say`It brings you nearer to ${nearer}.`
      : runner_up && advice.because !== "wins"
        ? []
        : [REASONS[advice.because]];
  const search = !other
    ? []
    : percent(chance) === percent(runner_up_chance) || chance < runner_up_chance
      ? say` It is a close call: you could as well ${other}.`
      : say` Tried out, it leaves you ${percent(chance)} to win the game, against ${percent(runner_up_chance)} if you ${other}.`;
  return say`${steps}${later} ${fact}${search}`;
}
