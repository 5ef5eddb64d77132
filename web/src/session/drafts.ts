// A move that is being put together on the table, and the intent that it stands for.
import type { Embark, Help, Propose, Scene, Terms } from "../wire/types";

export type AttemptDraft = { kind: "attempt"; mission: string; party: number[]; coal: number };
export type AidDraft = { kind: "aid" } & Required<Omit<Help, "type">>;
export type TradeDraft = { kind: "trade" } & Required<Omit<Propose, "type">>;
/** Cards for a Pirate offer or bid, or to meet the standing offer with this id. */
export type CardsDraft = {
  kind: "pirate" | "bid" | "accept";
  cards: string[];
  wants: number;
  offer?: number;
};
export type Draft = AttemptDraft | AidDraft | TradeDraft | CardsDraft;

export const MOST_CARDS = 3;

export const embark = ({ mission, party, coal }: AttemptDraft, call: boolean): Embark => ({
  type: "Embark",
  mission,
  party,
  call,
  coal,
});

export const help = ({ crew, share, demands, coal, rolls, decks }: AidDraft): Help => ({
  type: "Help",
  crew,
  share,
  demands,
  coal,
  rolls,
  decks,
});

export function propose(draft: TradeDraft): Propose {
  const { to, cards, gives, wants, promises, demands, counters } = draft;
  return { type: "Propose", to, cards, gives, wants, promises, demands, counters };
}

export function newTrade(to: number, more: Partial<TradeDraft> = {}): TradeDraft {
  return {
    kind: "trade",
    to,
    cards: [],
    gives: [],
    wants: [],
    promises: [],
    demands: [],
    counters: null,
    ...more,
  };
}

/** The offer turned round, promises and all, for its receiver to change. */
export const counterTo = (id: number, terms: Terms): TradeDraft =>
  newTrade(terms.by, {
    wants: [...terms.gives],
    promises: [...terms.demands],
    demands: [...terms.promises],
    counters: id,
  });

/** The draft that a question opens by itself, filled with what the engine suggests. */
export function draftFor({ private: own }: Scene): Draft | null {
  const { question, suggested = [], most_coal = 0 } = own?.prompt ?? {};
  if (question?.topic === "answer_pirate") {
    const cards = own?.guide?.suggested?.flatMap((each) => each.card ?? []) ?? [];
    return { kind: "bid", cards, wants: question.terms?.wants.length ?? 1 };
  }
  if (question?.topic !== "answer_call") return null;
  if (own?.guide?.aid) {
    const { crew, share = 0, demands = [], coal = 0, rolls = false, decks = [] } = own.guide.aid;
    return {
      kind: "aid",
      crew: [...crew],
      share,
      demands: [...demands],
      coal,
      rolls,
      decks: [...decks],
    };
  }
  const coal = Math.min(question.coal ?? 0, most_coal);
  const rolls = !!own?.prompt?.may_roll && !question.lacking?.length && !coal;
  return { kind: "aid", crew: suggested, share: 0, demands: ["aid"], coal, rolls, decks: [] };
}

export const newPirateOffer = (): CardsDraft => ({ kind: "pirate", cards: [], wants: 1 });

/** An attempt with the suggested party. That is empty while the seat can't attempt the Mission. */
export function newAttempt({ private: own }: Scene, mission: string): AttemptDraft {
  const attempts = own?.prompt?.question.topic === "mission" ? own.prompt : own?.guide?.attempt;
  const choice = attempts?.choices.find(({ action }) => action.card === mission);
  const party = (choice && own?.guide?.parties?.[mission]) ?? choice?.party ?? [];
  const coal = own?.prospects.find((each) => each.mission === mission)?.lacks_coal ?? 0;
  return { kind: "attempt", mission, party: [...party], coal };
}

/** Whether the player has put anything of their own into a draft, which they would mind losing. */
export const isOwnWork = (draft: Draft, scene: Scene) =>
  draft.kind !== "attempt" && JSON.stringify(draft) !== JSON.stringify(draftFor(scene));

export function stands(draft: Draft, scene: Scene): boolean {
  const topic = scene.private?.prompt?.question.topic;
  switch (draft.kind) {
    case "attempt":
      return !!scene.view?.mission_rows.flat().includes(draft.mission);
    case "aid":
      return topic === "answer_call";
    case "bid":
      return topic === "answer_pirate";
    case "pirate":
      return topic === "pirate_trading";
    case "accept":
      return scene.offers.some((offer) => offer.id === draft.offer);
    case "trade":
      return scene.view?.phase === "open_trading";
  }
}

export const toggled = <T>(items: T[], item: T): T[] =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
