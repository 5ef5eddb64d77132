// The whole moves that the engine's choices offer for a card, and where on the table each is made.
import type { Library } from "../cards/library";
import { list } from "../language/format";
import { t } from "../language/messages.svelte";
import { card as named, joined, say, sideBySide, type Sentence } from "../language/sentence";
import type { Action, Choice, Intent, Place, Prompt, Topic } from "../wire/types";
import { moveLabel, type Picked } from "../words/questions";
import { placeKey } from "./places";
import type { Pointed, Session } from "./session.svelte";

/** `target` is the key of a Crew's place, "ship" or "stage". */
export type Move = {
  actions: Action[];
  label: string;
  discards: string[];
  target: string;
  /** What its first action leaves to be chosen. */
  asks?: Topic;
  later: boolean;
};

// These begin moves that are put together in a draft.
const DRAFTED: Action["kind"][] = ["give", "send", "attempt"];

export function movesOf(session: Session, library: Library, { card, place }: Pointed): Move[] {
  const nameOf = (action: Action) => crewName(session, library, action.card ?? "", action.place);
  const from = (prompt: Prompt | null | undefined, later: boolean) =>
    (prompt?.choices ?? [])
      .filter(({ action }) => action.card === card && placeKey(action.place) === placeKey(place))
      .filter(({ action }) => !DRAFTED.includes(action.kind))
      .flatMap((choice) =>
        completions(choice, nameOf, true).map(({ picked, ...move }) => ({
          ...move,
          label: library.offer(choice) ?? moveLabel(choice, prompt!.question.topic, picked),
          later,
        })),
      );
  return [...from(session.laterDrop, true), ...from(session.prompt, false)];
}

function completions(
  choice: Choice,
  nameOf: (action: Action) => string,
  first: boolean,
): (Omit<Move, "label" | "later"> & { picked: Picked })[] {
  const { action, then, question, discards = [] } = choice;
  const crew = [first ? null : action.place, choice.target].find((place) => place?.crew);
  const own = crew
    ? placeKey({ ...crew, zone: "crew" })
    : action.kind === "drop"
      ? "ship"
      : "stage";
  if (!then || !question) return [{ actions: [action], picked: {}, discards, target: own }];
  return then
    .flatMap((following) => completions(following, nameOf, false))
    .map((rest) => ({
      ...rest,
      actions: [action, ...rest.actions],
      picked: { ...rest.picked, [question.topic]: nameOf(rest.actions[0]) },
      asks: question.topic,
      target: rest.target === "stage" ? own : rest.target,
    }));
}

/** A card's name and, if a Ship has several of that Crew, which of them it is. */
export function crewName(
  session: Session,
  library: Library,
  card: string,
  place?: Place | null,
): string {
  const aboard = place?.zone === "crew" ? (session.view.seats[place.seat ?? -1]?.crew ?? []) : [];
  const copies = aboard.filter((each) => each.card === card);
  const at = copies.findIndex((each) => each.serial === place?.crew);
  if (copies.length < 2 || at < 0) return library.name(card);
  const tech = copies[at].tech.map((each) => library.name(each));
  const facts = { name: library.name(card), place: at + 1, tech: list(tech) };
  return t(tech.length ? "move-copy-with" : "move-copy", facts);
}

/** What playing the card would discard, however it is played. A swap with the deck is no play. */
export function surelyLost(moves: Move[]): string[] {
  const plays = moves.filter(({ actions }) => actions[0].kind !== "swap");
  return plays[0]?.discards.filter((id) => plays.every((move) => move.discards.includes(id))) ?? [];
}

/** `told` are the discards that the player was shown beside the button that they pressed. */
export function make(
  session: Session,
  { actions, discards, later }: Pick<Move, "actions" | "discards" | "later">,
  told: string[] = [],
): void {
  const move = { type: "Act", actions } as const;
  const intent: Intent = later ? { type: "SkipTo", move } : move;
  const skipped = later ? skippedAttempt(session) : null;
  const picked = actions.filter(isPickInPlay).map((action) => action.card);
  if (discards.every((id) => told.includes(id) || picked.includes(id)))
    return confirm(session, intent, skipped, t("dock-anyway-drop"));
  const lost = say("dock-warn-discards", { cards: joined(discards.map(named)) });
  confirm(session, intent, sideBySide(lost, skipped ?? false), t("dock-anyway"));
}

const isPickInPlay = ({ kind, place }: Action) =>
  kind === "pick" && ["crew", "tech", "ship_tech"].includes(place?.zone ?? "");

function skippedAttempt(session: Session): Sentence | null {
  const open = session.attempts?.choices.length ?? 0;
  return missedMission(session) ?? (open > 1 ? say("dock-warn-skips") : null);
}

export function confirm(
  session: Session,
  intent: Intent,
  text: Sentence | null,
  label: string,
): void {
  if (text) [session.warning, session.sheets] = [{ text, label, intent }, []];
  else void session.move(intent);
}

/** The best Mission that the seat could attempt without aid, as a warning. */
export function missedMission(session: Session): Sentence | null {
  const open = session.attempts?.choices.map((choice) => choice.action.card) ?? [];
  const [best] = (session.scene.private?.prospects ?? [])
    .filter(
      (each) =>
        open.includes(each.mission) && !each.lacks.length && !each.lacks_coal && each.odds !== 0,
    )
    .sort((a, b) => b.points - a.points);
  if (!best) return null;
  return say(best.wins ? "dock-warn-would-win" : "dock-warn-in-reach", {
    mission: named(best.mission),
  });
}

/** A Crew that could come aboard without displacing anything, as a warning. */
export function missedDrop(session: Session): Sentence | null {
  const drops = session.topic === "drop" ? session.choices : (session.laterDrop?.choices ?? []);
  const free = drops.find(({ target, discards }) => target?.zone === "crew" && !discards?.length);
  return free ? say("dock-warn-berth", { card: named(free.action.card ?? "") }) : null;
}
