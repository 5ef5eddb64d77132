// What this page knows of its table, and what its player is in the middle of. It knows no rule.
import { createContext } from "svelte";
import type { Library } from "../cards/library";
import { isolated } from "../language/isolated";
import { t } from "../language/messages.svelte";
import type { Sentence } from "../language/sentence";
import { absorbSecondTap } from "../ui/second-tap";
import { changesBetween } from "../wire/changes";
import type { Link } from "../wire/link";
import { refusalText } from "../wire/refusals";
import type {
  Action,
  Advice,
  Answer,
  Entry,
  Intent,
  Page,
  Place,
  Preferences,
  Reason,
  Scene,
  Settings,
  Update,
  View,
} from "../wire/types";
import { revealed, type Line } from "../words/log";
import { withPages, type Turn } from "../words/story";
import { draftFor, isOwnWork, newAttempt, newPirateOffer, stands, type Draft } from "./drafts";
import { Playback } from "./playback.svelte";

export type Sheet =
  | { kind: "card"; card: string; place?: Place }
  | { kind: "correct"; card: string; place: Place }
  | { kind: "seat"; seat: number }
  | { kind: "remove"; chair: number }
  | { kind: "pile"; pile: number }
  | { kind: "menu" | "phases" | "finale" | "closing" | "moments" | "leave" | "join" };

/** A card on the table. `index` tells apart the copies in a hand. */
export type Pointed = { card: string; place?: Place; index?: number };

export class Session {
  /** The table as it is shown, which can be behind `latest` while the stage plays. */
  scene: Scene = $state.raw()!;
  latest: Scene = $state.raw()!;
  story: Turn[] = $state.raw([]);
  /** What the latest update told, for whatever animates it. */
  news: Entry[] = $state.raw([]);
  /** Every hand, in a replay. */
  hands: string[][] | null = $state.raw(null);
  sheets: Sheet[] = $state.raw([]);
  /** The card under the mouse, and the one that has been picked up. */
  hovered: Pointed | null = $state.raw(null);
  held: Pointed | null = $state.raw(null);
  draft: Draft | null = $state(null);
  /** A move that would give something up, and awaits a second press. */
  warning: { text: Sentence; label: string; intent: Intent } | null = $state.raw(null);
  /** For the keywords and cards in a refusal. */
  library?: Library;
  refusal = $state("");
  /** Counts refusals. A form is redrawn at each, so that no control keeps a refused choice. */
  refusals = $state(0);
  hint: { advice: Advice; question: string } | null = $state.raw(null);
  connected = $state(true);
  /** A move is in flight, so that a double click moves once. */
  busy = $state(false);
  invite = $state("");
  /** The server's clock less `performance.now()`, in seconds. The device's own clock can be set. */
  skew = 0;
  link?: Link;
  sharedScreen = false;
  /** Whom a shared device is being passed to. */
  passingTo: number | null = $state(null);
  playback = new Playback((update) => this.#show(update));
  #pages: Page[] = $state.raw([]);
  /** The player has skipped ahead to Pirate Trading, whose tray opens when its question comes. */
  #boundForPirates = false;

  view: View = $derived(this.scene?.view as View);
  seat = $derived(this.scene?.seat ?? null);
  /** Whether the game has moved on from what is shown, so that nothing can be asked yet. */
  behind = $derived(this.latest?.version !== this.scene?.version);
  prompt = $derived(this.behind ? null : (this.scene?.private?.prompt ?? null));
  guide = $derived(this.scene?.private?.guide ?? null);
  topic = $derived(this.prompt?.question.topic);
  choices = $derived(this.prompt?.choices ?? []);
  /** The questions that a Mission and a card in hand would answer: this one, or a later one. */
  attempts = $derived(this.topic === "mission" ? this.prompt : this.prompt && this.guide?.attempt);
  laterDrop = $derived(this.prompt && this.guide?.second_drop);
  advice = $derived(
    this.hint && !this.behind && this.hint.question === questionOf(this.scene)
      ? this.hint.advice
      : null,
  );
  /** Earlier pages of the log are fetched on request. */
  firstPage = $derived(this.#pages[0]?.number ?? 1);

  update(update: Update): void {
    this.latest = update.scene;
    this.playback.push(update);
  }

  #show({ scene, pages, afresh }: Update): void {
    const before = this.scene;
    if (before && scene.seat !== before.seat) this.#clearHand();
    if (scene.version !== before?.version) this.warning = null;
    if (!holds(scene, this.held)) this.held = null;
    if (!holds(scene, this.hovered)) this.hovered = null;
    this.#updateDraft(scene, before);
    if (afresh || pages.length) {
      this.#pages = afresh ? pages : [...this.#pages, ...pages];
      this.story = withPages(afresh ? [] : this.story, pages);
    }
    if (!afresh && pages.length) this.news = revealed(pages.flatMap((page) => page.entries));
    this.scene = scene;
  }

  #updateDraft(scene: Scene, before: Scene): void {
    const movedOn = scene.version !== before?.version;
    if (this.draft && !stands(this.draft, scene)) {
      if (isOwnWork(this.draft, before) && !this.busy) this.refusal = t("session-moved-on");
      this.draft = null;
    }
    const asked = draftFor(scene);
    if (asked && (asked.kind !== this.draft?.kind || movedOn)) this.draft = asked;
    const { draft } = this;
    if (draft?.kind === "trade" && !scene.offers.some(({ id }) => id === draft.counters))
      draft.counters = null;
    // The Mission may have been opened a moment before its question came.
    if (draft?.kind === "attempt" && !draft.party.length && movedOn)
      this.draft = newAttempt(scene, draft.mission);
    if (this.#boundForPirates && movedOn) this.#openPirateTray(scene);
  }

  #openPirateTray({ private: own, view, seat }: Scene): void {
    const arrived = own?.prompt?.question.topic === "pirate_trading";
    if (arrived && own.prompt?.choices.some(({ action }) => action.kind === "offer"))
      this.draft = newPirateOffer();
    if (arrived || own?.guide?.can_end_turn || view?.attempter !== seat)
      this.#boundForPirates = false;
  }

  #clearHand(): void {
    [this.sheets, this.news] = [[], []];
    this.draft = this.held = this.hovered = this.hint = this.warning = null;
    this.refusal = "";
  }

  /** On a shared device: show a hand, or draw the curtain. The old hand goes at once. */
  turnTo(seat: number | null): void {
    absorbSecondTap();
    this.#clearHand();
    this.link?.show(seat);
  }

  /** The story of the pages after one number, up to and including another. */
  linesBetween(after: number, until: number): Line[] {
    const pages = this.#pages.filter(({ number }) => number > after && number <= until);
    return withPages([], pages).flatMap((turn) => turn.lines);
  }

  fetchEarlier(): void {
    if (this.firstPage > 1) this.link?.askForEarlier(this.firstPage);
  }

  recall(pages: Page[]): void {
    if (pages.at(-1)?.number !== this.firstPage - 1) return;
    this.#pages = [...pages, ...this.#pages];
    this.story = withPages([], this.#pages);
  }

  name(seat: number): string {
    return isolated(this.scene.chairs[seat]?.name ?? "");
  }

  can(kind: Action["kind"]): boolean {
    return this.choices.some((choice) => choice.action.kind === kind);
  }

  open(sheet: Sheet): void {
    this.hovered = null;
    this.refusal = "";
    this.sheets = [...this.sheets, sheet];
  }

  close(sheet: Sheet): void {
    this.sheets = this.sheets.filter((each) => each !== sheet);
  }

  /** Put down whatever is in hand. A draft that the question itself opened starts again. */
  putDown(): void {
    this.held = this.warning = null;
    this.draft = draftFor(this.scene);
  }

  worded(reason?: Reason | null): string {
    return reason ? refusalText(reason, this.library) : "";
  }

  async ask(intent: Intent): Promise<{ answer: Answer; refusal: string }> {
    if (!this.link) return { answer: {}, refusal: t("refusal-in_replay") };
    const { answer, reason } = await this.link.request(intent, this.scene.version);
    return { answer, refusal: this.worded(reason) };
  }

  /** Send an intent, and show the reason if it is refused. */
  async send(intent: Intent): Promise<Answer | null> {
    this.refusal = "";
    const { seat } = this.latest ?? {};
    const { refusal, answer } = await this.ask(intent);
    if (this.latest?.mine.length > 1 && seat !== null && seat !== this.latest.seat)
      return refusal ? null : {}; // Another hand is showing by now.
    if (refusal) [this.refusal, this.refusals] = [refusal, this.refusals + 1];
    return refusal ? null : answer;
  }

  /** Send a move, and put away whatever it was made with. Returns whether it was made. */
  async move(intent: Intent): Promise<boolean> {
    if (this.busy) return false;
    const { sheets, draft } = this;
    absorbSecondTap();
    this.busy = true;
    this.playback.hurry();
    const toPirates = intent.type === "SkipTo" && !!intent.pirate_trading;
    this.#boundForPirates ||= toPirates;
    const made = !!(await this.send(intent));
    if (toPirates && !made) this.#boundForPirates = false;
    if (made) {
      this.sheets = this.sheets.filter((sheet) => !sheets.includes(sheet));
      this.held = this.hovered = this.warning = null;
      if (this.draft === draft) this.draft = null;
    }
    this.busy = false;
    return made;
  }

  async askForHint(): Promise<void> {
    const question = questionOf(this.latest);
    this.held = this.warning = null;
    this.playback.hurry();
    const advice = (await this.send({ type: "Hint" }))?.advice;
    if (advice && question === questionOf(this.latest)) this.hint = { advice, question };
  }

  act(...actions: Action[]): Promise<boolean> {
    return this.move({ type: "Act", actions });
  }

  prefer(change: Partial<Preferences>): void {
    const preferences = this.latest.private?.preferences;
    for (const each of changesBetween(preferences ?? {}, change))
      void this.send({ type: "SetPreference", ...each });
  }

  configure(settings: Settings): void {
    for (const each of changesBetween(this.scene.settings, settings))
      void this.send({ type: "SetOption", ...each });
  }
}

/** It changes whenever the dock asks something else. Offers and votes leave the version alone. */
function questionOf({ seat, version, offers, vote, private: own }: Scene): string {
  const offered = offers.filter(({ terms }) => [terms.by, terms.to].includes(seat ?? -1));
  const topic = own?.prompt?.question.topic;
  return [seat, version, topic, own?.lingering, vote?.id, offered.map(({ id }) => id)].join(" ");
}

/** Whether a card that was pointed at is still where it was. */
function holds({ view }: Scene, pointed: Pointed | null): boolean {
  if (!view || !pointed) return false;
  const { card, place, index } = pointed;
  if (place?.zone === "hand") return view.hand[index ?? -1] === card;
  if (place?.zone === "missions") return view.mission_rows.flat().includes(card);
  return !!view.seats[place?.seat ?? -1]?.crew.some((each) => each.serial === place?.crew);
}

export const [getSession, setSession] = createContext<Session>();
