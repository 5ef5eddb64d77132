// The socket to a table. It never gives up, and a request is sent until it has been answered.
import { connection, type Socket } from "./connection";
import { whileOnPage } from "./navigation";
import { patched } from "./patch";
import { unreachable } from "./unreachable";
import * as api from "./routes";
import { reloadIfOutdated } from "./upgrade";
import type {
  Changed,
  ClientMessage,
  History,
  Intent,
  Reply,
  Request,
  Scene,
  ServerMessage,
  Trouble,
  Update,
  Welcome,
} from "./types";

const QUIET_MS = 8000;
const SILENCE_MS = 4000;
const LONGEST_WAIT_MS = 2000;

export type Listener = {
  message(message: Welcome | Update | History | Trouble): void;
  connected(connected: boolean): void;
};

export class Link {
  #socket?: Socket;
  #unanswered = new Map<string, { request: Request; resolve: (reply: Reply) => void }>();
  #page = 0;
  #scene?: Scene;
  #failures = 0;
  #heard = 0;
  #welcomed = false;
  #finished = false;
  #probing = false;
  #shown: number | null = null;
  #retry?: ReturnType<typeof setTimeout>;
  #silence?: ReturnType<typeof setTimeout>;

  constructor(
    private code: string,
    private sharedScreen: boolean,
    private listener: Listener,
  ) {
    this.#connect();
    const watch = setInterval(() => Date.now() - this.#heard >= QUIET_MS && this.#ping(), 1000);
    const here = whileOnPage();
    addEventListener("online", () => this.#wake(), here);
    addEventListener("pageshow", () => this.#wake(), here);
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), here);
    here.signal.addEventListener("abort", () => {
      clearInterval(watch);
      clearTimeout(this.#retry);
      this.#finished = true;
      this.#drop();
    });
  }

  request(intent: Intent, version: number): Promise<Reply> {
    // crypto.randomUUID is missing over plain HTTP; getRandomValues is not.
    const id = [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
    const request: Request = { type: "Request", id, version, intent };
    this.#send(request);
    return new Promise((resolve) => this.#unanswered.set(id, { request, resolve }));
  }

  show(seat: number | null): void {
    this.#shown = seat;
    this.#send({ type: "Show", seat });
  }

  askForEarlier(before: number): void {
    this.#send({ type: "Earlier", before });
  }

  #send(message: ClientMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #connect(): void {
    clearTimeout(this.#retry);
    this.#socket = api.tableSocket(this.code, {
      since: this.#page,
      screen: this.sharedScreen,
      again: this.#welcomed && document.hidden,
    });
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.#drop();
    this.#expectSomething(SILENCE_MS * 3);
  }

  #receive(message: ServerMessage): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
    this.#heard = Date.now();
    switch (message.type) {
      case "Reply":
        if (message.set || message.splice || message.pages) this.#change(message);
        this.#unanswered.get(message.id)?.resolve(message);
        this.#unanswered.delete(message.id);
        return;
      case "Changed":
        return this.#change(message);
      case "Update":
        return this.#update(message);
      case "Welcome":
        reloadIfOutdated(message.client);
        this.#resume();
        return this.listener.message(message);
      case "Trouble":
        this.#finished = message.final;
        return this.listener.message(message);
      case "History":
        return this.listener.message(message);
      case "Pong":
        return;
      default:
        unreachable(message);
    }
  }

  #change(change: Omit<Changed, "type">): void {
    const scene = patched(this.#scene!, change);
    this.#update({ type: "Update", scene, pages: change.pages ?? [], afresh: false });
  }

  #update(update: Update): void {
    this.#scene = update.scene;
    this.#page = update.pages.at(-1)?.number ?? this.#page;
    this.listener.message(update);
  }

  #resume(): void {
    this.#failures = 0;
    this.#welcomed = true;
    this.listener.connected(true);
    if (this.#shown !== null) this.show(this.#shown);
    for (const { request } of this.#unanswered.values()) this.#send(request);
  }

  #drop(): void {
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    clearTimeout(this.#silence);
    this.#socket = this.#silence = undefined;
    this.listener.connected(false);
    const wait = Math.min(250 * 2 ** this.#failures++, LONGEST_WAIT_MS);
    if (!this.#finished) this.#retry = setTimeout(() => this.#reconnect(), wait);
  }

  /** Firefox delays each socket after a failed one, by up to a minute. So the server is asked first. */
  async #reconnect(): Promise<void> {
    clearTimeout(this.#retry);
    if (this.#probing) return;
    this.#probing = true;
    const answers = await connection.answers(SILENCE_MS * 2);
    this.#probing = false;
    if (answers && !this.#finished) this.#connect();
    else this.#drop();
  }

  /** After a phone has slept, a socket can look open and be dead. Only silence shows it. */
  #ping(): void {
    if (connection.dependable || this.#socket?.readyState !== WebSocket.OPEN || this.#silence)
      return;
    this.#send({ type: "Ping" });
    this.#expectSomething(SILENCE_MS);
  }

  #expectSomething(within: number): void {
    if (!connection.dependable) this.#silence ??= setTimeout(() => this.#drop(), within);
  }

  #wake(): void {
    this.#failures = 0;
    if (this.#socket) this.#ping();
    else if (!this.#finished) void this.#reconnect();
  }
}
