// Updates arrive faster than they can be followed. Each waits here until the stage has shown what
// led up to it, so that no score gives a roll away.
import { play, type Tune } from "../device/sound";
import { whileOnPage } from "../wire/navigation";
import type { Entry, Scene, Settings, Update } from "../wire/types";
import { revealed } from "../words/log";
import { QUIET, stepsOf, waiting, type StageState, type Step } from "./staging";

const BEAT_MS: Record<Settings["pace"], number> = {
  slow: 1300,
  normal: 800,
  fast: 380,
  instant: 0,
};
/** Among people the clocks don't wait for this screen, so it catches up at this share of the time. */
const CATCHING_UP = 0.2;

export class Playback {
  staged: StageState = $state.raw(QUIET);
  /** Whether there is a pause that a tap would cut short. */
  pausing = $state(false);
  emperors: string[] = [];
  #queue: Update[] = [];
  #running = false;
  #resume?: () => void;
  #page = whileOnPage().signal;

  constructor(private show: (update: Update) => void) {}

  push(update: Update): void {
    this.#queue.push(update);
    if (!this.#running) void this.#run();
    else if (update.afresh || isPressing(update.scene)) this.hurry();
  }

  hurry(): void {
    this.#resume?.();
  }

  async #run(): Promise<void> {
    this.#running = true;
    for (let update; (update = this.#queue.shift());) {
      if (update.afresh) this.staged = QUIET; // Its captions may be from another seat's hand.
      const entries = update.afresh ? [] : revealed(update.pages.flatMap((page) => page.entries));
      const steps = stepsOf(this.staged, entries, {
        seat: update.scene.seat,
        emperors: this.emperors,
      });
      let shown = false;
      for (const step of steps) {
        this.staged = step.staged;
        if ((shown = step === steps.at(-1))) this.show(update);
        const milliseconds = this.#length(step, update.scene);
        if (milliseconds || shown) sound(step.entry);
        if (milliseconds) await this.#pause(milliseconds);
        if (this.#page.aborted) return;
      }
      if (!shown) this.show(update);
      if (!shown && entries.some((entry) => entry.type === "Moved")) play("card");
      this.staged = waiting(update.scene.view, this.staged);
    }
    this.#running = false;
  }

  #length({ beats }: Step, scene: Scene): number {
    if (document.hidden || this.#queue.some((update) => update.afresh)) return 0;
    const behind =
      isPressing(this.#queue.at(-1)?.scene ?? scene) ||
      (inCompany(scene) && this.#queue.length > 3);
    return beats * BEAT_MS[scene.settings.pace] * (behind ? CATCHING_UP : 1);
  }

  async #pause(milliseconds: number): Promise<void> {
    this.pausing = true;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      this.#resume = () => (clearTimeout(timer), resolve());
    });
    this.pausing = false;
  }
}

export const inCompany = (scene: Scene) => scene.chairs.filter((chair) => !chair.bot).length > 1;

const isPressing = (scene: Scene) =>
  inCompany(scene) && (scene.vote !== null || scene.private?.prompt?.question.topic === "chance");

function sound(entry: Entry): void {
  const tunes: Partial<Record<Entry["type"], Tune>> = {
    MissionCompleted: "success",
    AttemptFailed: "failure",
    Rolled: "die",
    Traded: "card",
  };
  const moved = entry.type === "Moved" && (entry.target.zone === "stack" ? "interrupt" : "card");
  const tune = tunes[entry.type] ?? moved;
  if (tune && !document.hidden) play(tune);
}
