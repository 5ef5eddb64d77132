// Requests and sockets as plain messages, for where there is no HTTP.
// `browser/bridge.py` is the other end.
import { language } from "../language/messages.svelte";
import type { Connection, Socket } from "./connection";

type OnASocket = { kind: "text"; text: string } | { kind: "close" };
export type Sent = { id: string } & (
  | {
      kind: "request";
      method: string;
      address: string;
      language: string;
      body: Uint8Array<ArrayBuffer>;
    }
  | { kind: "open"; address: string }
  | OnASocket
);
export type Received = { id: string } & (
  | {
      kind: "response";
      status: number;
      headers: Record<string, string>;
      body: Uint8Array<ArrayBuffer>;
    }
  | OnASocket
);

export class FrameConnection implements Connection {
  #listeners = new Map<string, (frame: Received) => void>();
  #sources = new Map<string, Promise<string>>();

  /** `send` holds a frame until the application is there, and `ready` waits for that. */
  constructor(
    private send: (frame: Sent) => void,
    private ready: () => Promise<unknown>,
    readonly dependable = false,
  ) {}

  receive(frame: Received): void {
    const listener = this.#listeners.get(frame.id);
    if (frame.kind !== "text") this.#listeners.delete(frame.id);
    listener?.(frame);
  }

  /** The other end has gone, and has forgotten every socket and request. */
  reset(): void {
    for (const id of [...this.#listeners.keys()]) this.receive({ id, kind: "close" });
  }

  async fetch(address: string, { method = "GET", body }: RequestInit = {}): Promise<Response> {
    // Text is sent at once, so that a page that is closing still sends it.
    const bytes =
      body instanceof Blob
        ? new Uint8Array(await body.arrayBuffer())
        : new TextEncoder().encode(String(body ?? ""));
    const ask = (id = crypto.randomUUID()) =>
      new Promise<Received>((resolve) => {
        this.#listeners.set(id, resolve);
        this.send({ id, kind: "request", method, address, language: language(), body: bytes });
      });
    let answer = await ask();
    // What only reads can be asked again, of whatever has taken the other end's place.
    if (answer.kind !== "response" && method === "GET") answer = await ask();
    if (answer.kind !== "response") throw new Error("The connection was lost");
    return new Response(answer.body, answer);
  }

  socket(address: string): Socket {
    const id = crypto.randomUUID();
    const socket: { -readonly [Key in keyof Socket]: Socket[Key] } = {
      readyState: WebSocket.CONNECTING,
      onmessage: null,
      onclose: null,
      send: (text) => this.send({ id, kind: "text", text }),
      close: () => this.#listeners.delete(id) && this.send({ id, kind: "close" }),
    };
    this.#listeners.set(id, (frame) => {
      socket.readyState = frame.kind === "text" ? WebSocket.OPEN : WebSocket.CLOSED;
      if (frame.kind === "text") socket.onmessage?.(new MessageEvent("", { data: frame.text }));
      else socket.onclose?.(new CloseEvent(""));
    });
    this.send({ id, kind: "open", address });
    return socket;
  }

  answers(withinMs: number): Promise<boolean> {
    const late = new Promise<boolean>((resolve) => setTimeout(resolve, withinMs, false));
    return Promise.race([this.ready().then(() => true), late]);
  }

  source(address: string): Promise<string> {
    const made = async () => {
      const response = await this.fetch(address);
      if (!response.ok) throw new Error(`${address} gave ${response.status}`);
      return URL.createObjectURL(await response.blob());
    };
    if (!this.#sources.has(address)) {
      this.#sources.set(address, made());
      this.#sources.get(address)!.catch(() => this.#sources.delete(address));
    }
    return this.#sources.get(address)!;
  }
}
