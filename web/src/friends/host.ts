// The host's end of a line. It proves who it is, then only carries messages to and from
// `browser/hosting.py`, which decides what a guest may do.
import type { Connection, Socket } from "../wire/connection";
import * as api from "../wire/routes";
import { prove } from "./keys";
import { PROTOCOL, type Line, type ToGuest } from "./line";

export type OpenInvitation = { secret: string; key: string };

const PAUSE_MS = 3000;
/** Files have a lane of their own, so that no move waits for a picture. */
const MOST_UNSENT = { "": 2_000_000, files: 64_000_000 };

export async function attend(line: Line, invitation: OpenInvitation, application: Connection) {
  const proof = await prove(invitation.key, line.channel);
  if (line.closed) return;
  const tell = (message: ToGuest) => line.send(JSON.stringify(message));
  let socket: Socket | undefined;

  function dismiss(): void {
    socket?.close();
    line.onmessage = undefined;
    tell({ kind: "dismissed" });
    setTimeout(() => line.closed || attend(line, invitation, application), PAUSE_MS);
  }

  function open(): Socket {
    const opened = api.guestSocket(invitation.secret, application);
    opened.onclose = dismiss;
    opened.onmessage = ({ data }) => {
      const lane = (JSON.parse(data) as ToGuest).kind === "response" ? "files" : "";
      if (line.unsent(lane) <= MOST_UNSENT[lane]) return line.send(data, lane);
      line.dropUnsent();
      dismiss();
    };
    return opened;
  }

  line.onmessage = (text) => (socket ??= open()).send(text);
  line.onclose = () => socket?.close();
  tell({ kind: "greeting", protocol: PROTOCOL, proof });
}
