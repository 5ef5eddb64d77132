// A hint, and the reasons behind it.
import { percent } from "../language/format";
import { t } from "../language/messages.svelte";
import { card, joined, say, sideBySide, who, type Sentence } from "../language/sentence";
import type { Action, Advice, Place, Topic } from "../wire/types";
import { bargain } from "./deals";

/** What is on screen, so that a hint names only controls that are there. */
export type Controls = {
  topic: Topic | undefined;
  draft: { kind: string; mission?: string } | null;
  endsTurn: boolean;
  labelOf(action: Action): string | null;
  /** The Crew or Ship that a Tech lies under. */
  bearerOf(place: Place): string | undefined;
};

const press = (button: string) => say("hint-press", { button });

const cardsOf = (actions: Action[], kind: Action["kind"]) =>
  joined(actions.flatMap((each) => (each.kind === kind && each.card ? [card(each.card)] : [])));

/** `topic` is the question that the actions answer, which can be a later one than is shown. */
function move(actions: Action[], topic: Advice["topic"], controls: Controls): Sentence {
  const [first, second] = actions;
  const it = { card: card(first.card ?? "") };
  const { draft } = controls;
  const label = controls.labelOf(first);
  if (label && first.kind !== "pass") return press(label);
  const bearer = first.place && controls.bearerOf(first.place);
  const borne = bearer && bearer !== first.card && { ...it, bearer: card(bearer) };
  const [party, cards] = [cardsOf(actions, "send"), cardsOf(actions, "give")];
  switch (first.kind) {
    case "pass":
      return press(controls.endsTurn ? t("dock-end-turn") : (label ?? t("dock-done-trading")));
    case "drop":
      return second
        ? say("hint-drop-choosing", { ...it, choice: card(second.card ?? "") })
        : say("hint-drop", it);
    case "move":
      return borne ? say("hint-move-borne", borne) : say("hint-move", it);
    case "use":
    case "activate":
      return borne ? say("hint-use-borne", borne) : say("hint-use", it);
    case "attempt": {
      const how = actions.at(-1)?.kind === "call" ? "call" : "attempt";
      return draft?.mission === first.card
        ? say(`hint-${how}-drafted`, { party })
        : say(`hint-${how}`, { mission: it.card, party });
    }
    case "offer":
      return say(draft?.kind === "pirate" ? "hint-pirate-drafted" : "hint-pirate", { cards });
    case "send":
      return say("hint-aid", { party });
    case "swap":
      return say(topic === controls.topic ? "hint-swap" : "hint-swap-later", it);
    case "give":
      return say("hint-bid", { cards });
    case "interrupt":
    case "resurrect":
    case "pay":
    case "pick":
      return say(`hint-${first.kind}`, it);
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
      return say("hint-finish");
  }
}

function advised(advice: Advice, controls: Controls): Sentence {
  const { actions, terms, offer, topic } = advice;
  const { draft } = controls;
  if (typeof offer === "number") {
    if (actions[0].kind === "pass") return press(t("dock-decline"));
    const cards = cardsOf(actions, "give");
    return say(draft?.kind === "accept" ? "hint-accept-drafted" : "hint-accept", { cards });
  }
  if (!terms) return move(actions, topic, controls);
  const facts = { who: who(terms.to), deal: bargain(terms) };
  return say(draft?.kind === "trade" ? "hint-trade-drafted" : "hint-trade", facts);
}

/** Whether the player has opened a draft of some other move, which hides the usual answers. */
function isAstray({ actions: [first], terms, offer }: Advice, { draft }: Controls): boolean {
  if (!draft) return false;
  if (draft.kind === "attempt") return first.kind !== "attempt" || first.card !== draft.mission;
  if (draft.kind === "trade") return !terms;
  if (draft.kind === "pirate") return first.kind !== "offer";
  return draft.kind === "accept" && !(typeof offer === "number" && first.kind === "give");
}

function reason({ objection, because, missions = [], runner_up }: Advice): Sentence | false {
  if (objection) return say(`hint-objection-${objection}`);
  if (because === "brings")
    return say("hint-because-brings", { missions: joined(missions.slice(0, 2).map(card)) });
  return (!runner_up || because === "wins") && say(`hint-because-${because}`);
}

function comparison(advice: Advice, controls: Controls): Sentence | false {
  const { topic, runner_up, chance = 0, runner_up_chance = 0 } = advice;
  if (!runner_up) return false;
  // Making no attempt leaves the rest of the turn, so it is not the button that ends it.
  const step =
    runner_up[0].kind === "pass" && topic === "mission"
      ? say("hint-no-attempt")
      : move(runner_up, topic, controls);
  const [odds, other_odds] = [percent(chance), percent(runner_up_chance)];
  return odds === other_odds || chance < runner_up_chance
    ? say("hint-close-call", { step })
    : say("hint-tried-out", { odds, other_odds, step });
}

export function adviceText(advice: Advice, controls: Controls): Sentence {
  const step = isAstray(advice, controls)
    ? say("hint-back-first", { step: advised(advice, { ...controls, draft: null }) })
    : advised(advice, controls);
  const { then_drop } = advice;
  const later = !!then_drop && say("hint-then-drop", { card: card(then_drop) });
  return sideBySide(step, later, reason(advice), comparison(advice, controls));
}
