// One connection between a host's page and a guest's.
import type { Received } from "../wire/frames";
import type { Proof } from "./keys";

/** Raise it when a page of the last release could no longer play with one of this. */
export const PROTOCOL = 1;

/** The host's page sends the first two, and `browser/hosting.py` the rest, with bodies in base64. */
export type ToGuest =
  | { kind: "greeting"; protocol: number; proof: Proof }
  | { kind: "dismissed" }
  | { kind: "admitted" }
  | { kind: "full" }
  | Exclude<Received, { kind: "response" }>
  | (Omit<Extract<Received, { kind: "response" }>, "body"> & { body: string });

type Lane = { last: Promise<void>; waiting: string[]; size: number };

export class Line {
  onmessage?: (text: string) => void;
  onclose?: () => void;
  closed = false;
  #lanes: Record<string, Lane> = {};

  /** `channel` is the same at both ends, unless someone stands between them. */
  constructor(
    readonly channel: string,
    private transmit: (text: string) => Promise<void>,
  ) {}

  /** The library lets a short message overtake a long one. Within a lane, none does. */
  send(text: string, laneName = ""): void {
    const lane = (this.#lanes[laneName] ??= { last: Promise.resolve(), waiting: [], size: 0 });
    lane.waiting.push(text);
    lane.size += text.length;
    lane.last = lane.last.then(async () => {
      const next = lane.waiting.shift();
      if (next === undefined || this.closed) return;
      lane.size -= next.length;
      await this.transmit(next).catch(() => (lane.size = Infinity));
    });
  }

  /** How much is waiting its turn. After a message has been lost, that is without end. */
  unsent(laneName = ""): number {
    return this.#lanes[laneName]?.size ?? 0;
  }

  dropUnsent(): void {
    for (const lane of Object.values(this.#lanes)) [lane.waiting, lane.size] = [[], 0];
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.onmessage = undefined;
    this.onclose?.();
  }
}
