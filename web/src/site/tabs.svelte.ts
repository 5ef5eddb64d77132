// One tab runs the worker, and the others reach it through that tab, so there is only one writer.
import { FrameConnection, type Received, type Sent } from "../wire/frames";
import { nameOf } from "./name";
import type { Status } from "./status";

const NAME = nameOf(document.baseURI);
/** A phone stops a tab that is out of sight. The tab in sight then takes its work over. */
const [CHECK_MS, MOST_UNANSWERED] = [500, 4];

type News = { kind: "status"; status: Status; worker: string };
type Message =
  | News
  | { kind: "anyone" }
  | { kind: "in"; frame: Sent; tab: string }
  | { kind: "out"; frame: Received };
type Listener = { receive(frame: Received): void; reset(): void };

export class Tabs {
  status: Status = $state.raw({ stage: "loading", share: 0, storage: "fine" });
  readonly connection = new FrameConnection(
    (frame) => this.#sendOwn(frame),
    () => this.#ready(),
    true,
  );
  /** Each is given every frame, and takes those whose ids it sent. */
  readonly listeners: Listener[] = [this.connection];

  /** Which start of a worker this tab runs, once it is ready. Empty in every other tab. */
  running = $state("");

  #id = crypto.randomUUID();
  #channel = new BroadcastChannel(NAME);
  #worker?: Worker;
  /** Which start of a worker is being spoken to. */
  #speakingTo = "";
  /** Counted, and not timed, so that a tab which has itself been asleep blames no other. */
  #unanswered = 0;
  #hasLed = false;
  #askedToPersist = false;
  #waiting: (() => void)[] = [];
  /** The open sockets of each other tab, to be closed when it goes. */
  #sockets: Record<string, string[]> = {};

  constructor() {
    this.#channel.onmessage = ({ data }) => this.#hear(data);
    navigator.locks.request(`${NAME}:${this.#id}`, () => new Promise(() => {})).catch(() => {});
    this.#askToLead({});
    this.#check();
    setInterval(() => this.#check(), CHECK_MS);
  }

  send(frame: Sent): void {
    if (this.status.stage !== "ready") this.#waiting.push(() => this.send(frame));
    else if (this.#worker) this.#worker.postMessage(frame);
    else this.#tell({ kind: "in", frame, tab: this.#id });
  }

  #sendOwn(frame: Sent): void {
    // Firefox asks the player, so this waits until there is something to keep.
    if (frame.kind === "request" && frame.method !== "GET" && !this.#askedToPersist) {
      this.#askedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    this.send(frame);
  }

  async #ready(): Promise<void> {
    if (this.status.stage !== "ready") await new Promise<void>((go) => this.#waiting.push(go));
  }

  #tell(message: Message): void {
    this.#channel.postMessage(message);
  }

  #check(): void {
    if (this.#worker) return;
    if (document.hidden) {
      // A tab that is opened behind another loads, but takes no work over.
      if (this.status.stage === "loading") this.#tell({ kind: "anyone" });
      return;
    }
    const mayDoBetter = this.status.stage === "failed" && !this.#hasLed;
    if (mayDoBetter || ++this.#unanswered > MOST_UNANSWERED) {
      this.#unanswered = 0;
      this.#askToLead({ steal: true });
    }
    this.#tell({ kind: "anyone" });
  }

  #askToLead(options: LockOptions): void {
    let granted = false;
    const lead = () => {
      granted = true;
      return new Promise(() => this.#worker || this.#startWorker());
    };
    navigator.locks.request(NAME, options, lead).catch((error) => {
      // A browser that blocks storage blocks locks too, so this tab is on its own.
      if (error?.name === "SecurityError") return void lead();
      // WebKit refuses a page that is closing, as often as it asks.
      if (!granted) return;
      // Another tab has stolen the lock.
      this.#worker?.terminate();
      [this.#worker, this.#unanswered] = [undefined, 0];
      this.#follow({ kind: "status", status: { ...this.status, stage: "loading" }, worker: "" });
      this.#askToLead({});
    });
  }

  #startWorker(): void {
    this.#hasLed = true;
    const id = crypto.randomUUID();
    const announce = (status: Status) => {
      this.#tell({ kind: "status", status, worker: id });
      this.#follow({ kind: "status", status, worker: id });
    };
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- The bundler looks for this form.
    this.#worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#worker.onerror = () => announce({ ...this.status, stage: "failed" });
    this.#worker.onmessage = ({ data }: MessageEvent<Received | News>) => {
      if (data.kind === "status") return announce(data.status);
      if (Object.keys(this.#sockets).length) this.#tell({ kind: "out", frame: data });
      for (const each of this.listeners) each.receive(data);
    };
    this.#worker.postMessage(document.baseURI);
    announce({ stage: "loading", share: 0, storage: "fine" });
  }

  #follow({ status, worker }: News): void {
    const replaced = this.status.stage === "ready" && worker !== this.#speakingTo;
    [this.status, this.#speakingTo] = [status, worker];
    this.running = this.#worker && status.stage === "ready" ? worker : "";
    if (replaced) for (const each of this.listeners) each.reset();
    if (status.stage === "ready") for (const go of this.#waiting.splice(0)) go();
  }

  #hear(message: Message): void {
    if (this.#worker) {
      if (message.kind === "in") this.#sendFor(message.tab, message.frame);
      if (message.kind === "anyone")
        this.#tell({ kind: "status", status: this.status, worker: this.#speakingTo });
    } else if (message.kind === "status") {
      this.#unanswered = 0;
      this.#follow(message);
    } else if (message.kind === "out")
      for (const each of this.listeners) each.receive(message.frame);
  }

  #sendFor(tab: string, frame: Sent): void {
    if (!this.#sockets[tab]) {
      this.#sockets[tab] = [];
      // A tab holds its own lock for as long as it lives.
      void navigator.locks.request(`${NAME}:${tab}`, () => {
        for (const id of this.#sockets[tab]) this.send({ id, kind: "close" });
        delete this.#sockets[tab];
      });
    }
    if (frame.kind === "open") this.#sockets[tab].push(frame.id);
    this.send(frame);
  }
}
