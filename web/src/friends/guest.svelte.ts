// A guest's connection to the application in the host's browser.
import { address } from "../wire/api";
import type { Connection } from "../wire/connection";
import { FrameConnection, type Sent } from "../wire/frames";
import type { Scene } from "../wire/types";
import { claim, fromBase64, isProved } from "./keys";
import { PROTOCOL, type Line, type ToGuest } from "./line";
import { Meeting } from "./meeting";
import { troubleText, type Trouble } from "./trouble";
import { earlierVisits, update, withTables, type Visit } from "./visits";

const HOST_WAIT_MS = 9000;
const CHECK_MS = 500;
const MOST_CLAIMS = 20;
/** A player's own sets and decks, which the lobby offers. */
const OWN = address("documents");

export class Guest implements Connection {
  hasArrived = $state(false);
  /** With none, it is connected or still looking. */
  trouble: Trouble | undefined = $state.raw();
  readonly secret: string;

  #hello: Promise<string>;
  #meeting: Meeting;
  #frames = new FrameConnection(
    (frame) => this.#send(frame),
    async () => this.#admitted || new Promise<void>((go) => this.#waiting.push(go)),
  );
  /** The line whose other end has proved that it is the host. */
  #host?: Line;
  #admitted = false;
  #turnedAway?: Trouble;
  #waiting: (() => void)[] = [];
  #began = Date.now();
  #checking = setInterval(() => this.#check(), CHECK_MS);
  #noted = "";

  /** `own` gives this browser's own application, if it has one. */
  constructor(
    visit: Visit,
    private own: () => Promise<Connection | undefined>,
  ) {
    [this.secret, this.#hello] = [visit.secret, hello(visit)];
    this.#meeting = new Meeting("guest", visit.secret, (line) => {
      line.onmessage = (text) => this.#hear(line, text);
      line.onclose = () => line === this.#host && this.#lose();
    });
  }

  async fetch(address: string, options?: RequestInit): Promise<Response> {
    const own = address.startsWith(OWN) ? await this.own() : undefined;
    return (own ?? this.#frames).fetch(address, options);
  }
  socket = (address: string) => this.#frames.socket(address);
  answers = (withinMs: number) => this.#frames.answers(withinMs);
  source = (address: string) => this.#frames.source(address);

  readonly friend = {
    whyAway: () => troubleText(this.trouble ?? { code: "host_away" }),
    saw: ({ code, rematch, chairs, stage }: Scene) => {
      const facts = { names: chairs.map(({ name }) => name), over: stage === "over" && !rematch };
      const noted = JSON.stringify([code, rematch, facts]);
      if (noted === this.#noted) return;
      this.#noted = noted;
      update(this.secret, (visit) => ({ ...facts, tables: withTables(visit, code, rematch) }));
    },
  };

  leave(): void {
    clearInterval(this.#checking);
    this.#meeting.leave();
  }

  #send(frame: Sent): void {
    if (this.#admitted) this.#host!.send(JSON.stringify({ ...frame, body: undefined }));
    else queueMicrotask(() => this.#frames.receive({ id: frame.id, kind: "close" }));
  }

  #hear(line: Line, text: string): void {
    const message = read(text);
    if (message?.kind === "greeting") return void this.#greet(line, message);
    if (!message || line !== this.#host) return;
    if (message.kind === "admitted") this.#arrive();
    else if (message.kind === "full") this.#turnedAway = { code: "full" };
    else if (message.kind === "dismissed") this.#lose();
    else if (message.kind !== "response") this.#frames.receive(message);
    else this.#frames.receive({ ...message, body: fromBase64(message.body) });
  }

  /** The latest to greet is the host: an earlier one is a tab that has gone or handed over. */
  async #greet(line: Line, { proof, protocol }: ToGuest & { kind: "greeting" }): Promise<void> {
    const hello = await this.#hello;
    if (!(await isProved(proof, this.secret, line.channel)) || line.closed) return;
    this.#lose();
    if (protocol !== PROTOCOL) return void (this.#turnedAway = { code: "other_version" });
    this.#host = line;
    line.send(hello);
  }

  #arrive(): void {
    this.#admitted = this.hasArrived = true;
    this.#turnedAway = this.trouble = undefined;
    for (const go of this.#waiting.splice(0)) go();
  }

  #lose(): void {
    this.#host?.dropUnsent();
    [this.#host, this.#admitted] = [undefined, false];
    this.#frames.reset();
  }

  #check(): void {
    if (this.#admitted) return;
    const isLate = Date.now() > this.#began + HOST_WAIT_MS && !this.#meeting.isCalling;
    this.trouble =
      this.#turnedAway ?? this.#meeting.trouble ?? (isLate ? { code: "host_away" } : undefined);
  }
}

async function hello(visit: Visit): Promise<string> {
  const earlier = earlierVisits(visit).slice(0, MOST_CLAIMS);
  const claims = await Promise.all(earlier.map((each) => claim(visit.secret, each)));
  return JSON.stringify({ token: visit.token, claims: claims.length ? claims : undefined });
}

function read(text: string): ToGuest | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return;
  }
}
