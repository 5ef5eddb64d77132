// What this page knows of its table, and the sheets that are open over it. It knows no rule.
import { createContext } from "svelte";
import type { Link } from "../wire/link";
import type {
  Action,
  Answer,
  Choice,
  CombatSettled,
  Entry,
  Intent,
  OfferView,
  Page,
  Place,
  Reply,
  Scene,
  Update,
  View,
} from "../wire/types";
import { linesOf, revealed, type Line } from "../words/log";
import type { Sentence } from "../words/sentence";
import { placeKey } from "./places";

export type Sheet =
  | { kind: "card"; card: string; place?: Place }
  | { kind: "correct"; card: string; place: Place }
  | { kind: "attempt"; mission: string }
  | { kind: "trade"; counter?: OfferView; to?: number; want?: string }
  | { kind: "accept"; offer: number }
  | { kind: "seat"; seat: number }
  | { kind: "pile"; pile: number }
  | { kind: "warning"; text: Sentence; label: string; actions: Action[] }
  | { kind: "pirate"; card?: string }
  | { kind: "aid" | "menu" | "phases" | "closing" };

export type LoggedLine = Line & { key: string; page: number };

function logged(pages: Page[]): LoggedLine[] {
  return pages.flatMap(({ number: page, entries }) =>
    linesOf(entries).map((line, index) => ({ ...line, page, key: `${page}:${index}` })),
  );
}

export class Session {
  scene: Scene = $state.raw()!;
  lines: LoggedLine[] = $state.raw([]);
  /** Where `lines` begin. Earlier pages of the log are fetched on request. */
  firstPage = $state(1);
  /** What the latest update told, for whatever animates it. */
  news: Entry[] = $state.raw([]);
  lastCombat: CombatSettled | null = $state.raw(null);
  /** Every hand, in a replay. */
  hands: string[][] | null = $state.raw(null);
  sheets: Sheet[] = $state.raw([]);
  peek: string | null = $state(null);
  refusal = $state("");
  advice: Sentence | null = $state.raw(null);
  connected = $state(true);
  /** A move is in flight, so that a double click moves once. */
  busy = $state(false);
  invite = $state("");
  /** The server's clock less this one's, in seconds. */
  skew = 0;
  link?: Link;

  view: View = $derived(this.scene?.view as View);
  seat = $derived(this.scene?.seat ?? null);
  prompt = $derived(this.scene?.private?.prompt ?? null);
  topic = $derived(this.prompt?.question.topic);
  choices = $derived(this.prompt?.choices ?? []);

  update({ scene, pages, afresh }: Update): void {
    const lines = logged(pages);
    const entries = pages.flatMap((page) => page.entries);
    if (afresh) this.lastCombat = null;
    for (const entry of entries) {
      if (entry.type === "CombatSettled") this.lastCombat = entry;
      if (["TurnBegan", "AttemptBegan", "TakenBack"].includes(entry.type)) this.lastCombat = null;
    }
    if (scene.version !== this.scene?.version) this.advice = this.peek = null;
    if (scene.seat !== this.scene?.seat) this.sheets = [];
    if (afresh || lines.length) this.lines = [...(afresh ? [] : this.lines), ...lines];
    if (afresh) this.firstPage = pages[0]?.number ?? 1;
    if (!afresh && entries.length) this.news = revealed(entries);
    this.scene = scene;
  }

  fetchEarlier(): void {
    if (this.firstPage > 1) this.link?.askForEarlier(this.firstPage);
  }

  recall(pages: Page[]): void {
    if (pages.at(-1)?.number !== this.firstPage - 1) return;
    this.firstPage = pages[0]!.number;
    this.lines = [...logged(pages), ...this.lines];
  }

  name(seat: number): string {
    return this.scene.chairs[seat]?.name ?? "";
  }

  choicesAt(card: string, place?: Place): Choice[] {
    return this.choices.filter(
      ({ action }) => action.card === card && placeKey(action.place) === placeKey(place),
    );
  }

  can(kind: Action["kind"]): boolean {
    return this.choices.some((choice) => choice.action.kind === kind);
  }

  open(sheet: Sheet): void {
    this.peek = null;
    this.refusal = "";
    this.sheets = [...this.sheets, sheet];
  }

  close(sheet: Sheet): void {
    this.sheets = this.sheets.filter((each) => each !== sheet);
  }

  async ask(intent: Intent): Promise<Reply> {
    return (
      (await this.link?.request(intent, this.scene.version)) ?? {
        type: "Reply",
        id: "",
        refusal: "This is a replay.",
        answer: {},
        reason: null,
      }
    );
  }

  /** Send an intent, and show the reason if it is refused. */
  async send(intent: Intent): Promise<Answer | null> {
    this.refusal = "";
    const { refusal, answer } = await this.ask(intent);
    this.refusal = refusal ?? "";
    return refusal ? null : answer;
  }

  /** Send a move, and put away the sheets in which it was made. */
  async move(intent: Intent): Promise<void> {
    if (this.busy) return;
    const sheets = this.sheets;
    this.busy = true;
    if (await this.send(intent))
      this.sheets = this.sheets.filter((sheet) => !sheets.includes(sheet));
    this.busy = false;
  }

  act(...actions: Action[]): Promise<void> {
    return this.move({ type: "Act", actions });
  }
}

export const [getSession, setSession] = createContext<Session>();
