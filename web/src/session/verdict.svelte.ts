// The engine's verdict on the draft, shared by the stage that shows it and the dock that sends it.
import { createContext } from "svelte";
import type { Intent, Preview } from "../wire/types";
import { help, propose, type Draft } from "./drafts";
import { query, type QueryState } from "./query.svelte";
import type { Session } from "./session.svelte";

/** The move that a draft stands for, once it is complete. An attempt has two, so is not here. */
export function moveOf(draft: Draft | null): Preview["move"] | null {
  if (!draft || draft.kind === "attempt") return null;
  if (draft.kind === "aid") return help(draft);
  const { cards } = draft;
  if (draft.kind === "trade") return cards.length && draft.wants.length ? propose(draft) : null;
  if (draft.kind === "pirate")
    return cards.length ? { type: "Pirate", cards, wants: draft.wants } : null;
  if (cards.length < draft.wants) return null;
  return draft.kind === "bid"
    ? { type: "Bid", cards }
    : { type: "Accept", offer: draft.offer ?? 0, cards };
}

function questionOn({ draft, scene, view, seat }: Session): Intent | null {
  if (!scene.private || seat === null) return null;
  if (draft?.kind === "attempt") {
    const ready = view.seats[seat].crew
      .filter((each) => !each.exhausted)
      .map((each) => each.serial);
    return {
      type: "TryParty",
      mission: draft.mission,
      party: draft.party.length ? draft.party : ready,
    };
  }
  const move = moveOf(draft);
  return move && { type: "Preview", move };
}

const [getVerdict, setVerdict] = createContext<QueryState>();
export { getVerdict };

export function followDraft(session: Session): void {
  setVerdict(query(session, () => questionOn(session)));
}
