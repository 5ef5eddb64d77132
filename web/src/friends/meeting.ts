// Where a host's page and its guests' find each other. Trystero introduces them through the relays.
import type { Room } from "trystero";
import { Line } from "./line";
import { loadRelays } from "./relays";
import type { Trouble } from "./trouble";

export type Role = "host" | "guest";

const RELAY_WAIT_MS = 7000;
/** Browsers give up later than this, and they go on trying after the player has been told. */
const PATH_WAIT_MS = 9000;
/** Longer than the library waits between two tries. */
const NO_PATH_HOLDS_MS = 100_000;
const RETRY_MS = 15_000;
const LARGEST_MESSAGE = { host: 2 ** 20, guest: 2 ** 26 };

export class Meeting {
  #library?: typeof import("trystero");
  #room?: Room;
  #lines = new Map<string, Line>();
  #problem?: Trouble;
  #began = Date.now();
  /** Since when the other side has been heard through a relay, without a connection; and last. */
  #calling?: { since: number; last: number; connection: RTCPeerConnection };
  #life = new AbortController();

  constructor(
    private role: Role,
    private secret: string,
    private meet: (line: Line) => void,
  ) {
    void this.#join();
    // The library leaves at this event, even if the page then stays or comes back.
    addEventListener("beforeunload", () => setTimeout(() => this.#join(), 1000), this.#life);
  }

  leave(): void {
    this.#life.abort();
    this.#hangUp();
    void this.#room?.leave();
  }

  /** Whether the other side has answered, and a path to it is being looked for. */
  get isCalling(): boolean {
    if (this.#calling?.connection.connectionState === "connected") this.#calling = undefined;
    return !!this.#calling && Date.now() < this.#calling.last + NO_PATH_HOLDS_MS;
  }

  get trouble(): Trouble | undefined {
    if (this.#problem) return this.#problem;
    const sockets: WebSocket[] = Object.values(this.#library?.getRelaySockets() ?? {});
    const relayed = navigator.onLine && sockets.some((each) => each.readyState === WebSocket.OPEN);
    if (!relayed && Date.now() > this.#began + RELAY_WAIT_MS) return { code: "no_relay" };
    if (this.isCalling && Date.now() > this.#calling!.since + PATH_WAIT_MS)
      return { code: this.role === "host" ? "guest_has_no_path" : "no_path" };
  }

  async #join(): Promise<void> {
    if (!self.RTCPeerConnection) return void (this.#problem = { code: "no_webrtc" });
    const file = await loadRelays();
    if (!("code" in file)) this.#library = await import("trystero").catch(() => undefined);
    if (this.#life.signal.aborted) return;
    this.#problem = "code" in file ? file : undefined;
    if ("code" in file || !this.#library) return void setTimeout(() => this.#retry(), RETRY_MS);

    const room = this.#library.joinRoom(
      {
        appId: "twisted-skies",
        password: this.secret,
        relayConfig: { urls: file.relays, warnOnRelayFailure: false },
        rtcConfig: { iceServers: file.iceServers },
        rtcPolyfill: connectionOf(this.role, (connection) => this.#heard(connection)),
        maxReceiveBytes: LARGEST_MESSAGE[this.role],
      },
      this.secret,
    );
    if (room !== this.#room) this.#enter(room);
  }

  #retry(): void {
    if (!this.#life.signal.aborted) void this.#join();
  }

  #enter(room: Room): void {
    this.#hangUp();
    this.#room = room;
    const messages = room.makeAction<string>("message");
    messages.onMessage = (text, { peerId }) => {
      if (typeof text === "string") this.#lines.get(peerId)?.onmessage?.(text);
    };
    room.onPeerLeave = (peer) => {
      this.#lines.get(peer)?.close();
      this.#lines.delete(peer);
    };
    room.onPeerJoin = (peer) => {
      // Anyone can claim an id, so a new connection inherits nothing from the last with that id.
      this.#lines.get(peer)?.close();
      this.#calling = undefined;
      const send = (text: string) => messages.send(text, { target: peer });
      const line = new Line(channelOf(room.getPeers()[peer], this.role), send);
      this.#lines.set(peer, line);
      this.meet(line);
    };
  }

  #heard(connection: RTCPeerConnection): void {
    const since = this.isCalling ? this.#calling!.since : Date.now();
    this.#calling = { since, last: Date.now(), connection };
  }

  #hangUp(): void {
    for (const line of this.#lines.values()) line.close();
    this.#lines.clear();
  }
}

/**
 * The library would connect every page to every other, and is slow to report a failure. So each
 * page names its role in its offers and answers, and takes up only those of the other role.
 */
function connectionOf(role: Role, heard: (connection: RTCPeerConnection) => void) {
  const wanted = role === "host" ? "guest" : "host";
  return class extends RTCPeerConnection {
    get localDescription() {
      const { type, sdp } = super.localDescription ?? {};
      if (!type || !sdp) return null;
      return new RTCSessionDescription({ type, sdp: sdp.replace(/^s=.*/m, `s=${role}`) });
    }

    async setRemoteDescription(description: RTCSessionDescriptionInit): Promise<void> {
      // Left waiting, it expires quietly. A refusal would make the library try again at once.
      if (!description.sdp?.includes(`\ns=${wanted}`)) return new Promise(() => {});
      heard(this);
      return super.setRemoteDescription(description);
    }
  };
}

/** The certificates of a connection's two ends, which are made anew for each, the host's first. */
function channelOf(connection: RTCPeerConnection, role: Role): string {
  const ends = [connection.localDescription, connection.remoteDescription].map((each) =>
    [...new Set(each?.sdp.toLowerCase().match(/a=fingerprint:.*/g))].join(),
  );
  return (role === "host" ? ends : ends.reverse()).join("\n");
}
