// The labels of the buttons that answer a question. The dock draws them, and a hint names them.
import type { Library } from "../cards/library";
import { list } from "../language/format";
import { t } from "../language/messages.svelte";
import type { Action, Question } from "../wire/types";
import { passLabel } from "../words/questions";
import type { Session } from "./session.svelte";

/** From Open Trading on, one button passes all that is left of the turn. */
export const offersEndTurn = ({ prompt, guide, view }: Session) =>
  !!prompt && !!guide?.can_end_turn && view.phase !== "first_drop";

export const sameAction = (a: Action, b: Action) => JSON.stringify(a) === JSON.stringify(b);

/** Null for an action that is made with a card or a draft, and so has no button of its own. */
export function labelOf(session: Session, library: Library, action: Action): string | null {
  const question = session.prompt?.question;
  if (!question) return null;
  if (action.kind === "pass") return passLabel(question);
  if (action.kind === "honour") return t("dock-honour");
  if (action.seat !== undefined) return seatLabel(session, library, question, action.seat);
  if (action.kind === "pick") return action.value ? library.label(action.value) : null;
  if (question.topic === "drop") return null;
  const choice = session.choices.find((each) => sameAction(each.action, action));
  return (choice && library.offer(choice)) ?? null;
}

function seatLabel(session: Session, library: Library, question: Question, seat: number): string {
  const name = session.name(seat);
  const bid = question.bids?.find((each) => each.by === seat);
  if (bid)
    return t("dock-take-bid", { goods: list(bid.gives.map((each) => library.words(each))), name });
  return question.topic === "pick_aid" ? t("dock-take-aid", { name }) : name;
}
