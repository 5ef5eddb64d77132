// How the client reaches the application: on a server, in this browser's worker, or in a friend's.
import { absolute } from "./address";
import type { Scene } from "./types";

export type Socket = Pick<WebSocket, "readyState" | "close"> & {
  send(text: string): void;
  onmessage: ((event: MessageEvent<string>) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
};

export interface Connection {
  /** True if it always says when it has gone, so that silence means only that it is busy. */
  readonly dependable?: boolean;
  fetch(address: string, options?: RequestInit): Promise<Response>;
  socket(address: string): Socket;
  /** Whether it is there, to open a socket to. */
  answers(withinMs: number): Promise<boolean>;
  /** Where the browser itself can load a picture or a file from. */
  source(address: string): string | Promise<string>;
  /** Only where the application is in a friend's browser. */
  readonly friend?: {
    /** Why that browser can't be reached, for when it can't. */
    whyAway(): string;
    /** Notes the table, so that the guest can find it and its rematch again. */
    saw(scene: Scene): void;
  };
}

const server: Connection = {
  fetch: (address, options) => fetch(address, options),
  socket: (address) => new WebSocket(absolute(address).replace(/^http/, "ws")),
  answers: (withinMs) =>
    fetch("healthz", { cache: "no-store", signal: AbortSignal.timeout(withinMs) }).then(
      (response) => response.ok,
      () => false,
    ),
  source: (address) => address,
};

export let connection = server;

export function connectThrough(other: Connection): void {
  connection = other;
}

/** False in the web edition, which leaves out clubs, boards, the workshop and push messages. */
export const HAS_SERVER = import.meta.env.MODE !== "site";

/** For an <img>: `{@attach showing(api.picture(name))}`. */
export const showing = (address: string) => (image: HTMLImageElement) => {
  let wanted = true;
  Promise.resolve(connection.source(address)).then(
    (source) => wanted && (image.src = source),
    () => wanted && image.dispatchEvent(new Event("error")),
  );
  return () => void (wanted = false);
};
