// The site's relays.json: who introduces pages to each other, and who helps them past routers.
import { absolute } from "../wire/address";

export type Relays = { relays: string[]; iceServers: RTCIceServer[] };
export type FileProblem =
  | { code: "unfetched" | "not_json" | "no_relays" }
  | { code: "not_a_list" | "bad_relay" | "bad_ice_server" | "no_credential"; what: string };

const MOST = 20;
const ICE_ADDRESS = /^(stun|turn)s?:(\[[\da-f:]+\]|[\w.-]+)(:\d{1,5})?(\?transport=(udp|tcp))?$/i;

export async function loadRelays(): Promise<Relays | FileProblem> {
  const text = await fetch(absolute("relays.json"), { cache: "no-cache" })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  return text === null ? { code: "unfetched" } : readRelays(text);
}

export function readRelays(text: string): Relays | FileProblem {
  let file;
  try {
    file = JSON.parse(text) ?? {};
  } catch {
    return { code: "not_json" };
  }
  for (const what of ["relays", "iceServers"])
    if (!Array.isArray(file[what]) || file[what].length > MOST) return { code: "not_a_list", what };
  const { relays, iceServers }: Relays = file;
  const shown = (entry: unknown) => JSON.stringify(entry).slice(0, 100);
  for (const each of relays) if (!isRelay(each)) return { code: "bad_relay", what: shown(each) };
  for (const each of iceServers) {
    const urls = [each?.urls ?? []].flat();
    if (!urls.length || !urls.every((url) => ICE_ADDRESS.test(url)))
      return { code: "bad_ice_server", what: shown(each?.urls ?? each) };
    if (urls.some((url) => /^turn/i.test(url)) && !(each.username && each.credential))
      return { code: "no_credential", what: shown(each.urls) };
  }
  return relays.length ? { relays, iceServers } : { code: "no_relays" };
}

function isRelay(address: unknown): boolean {
  // A page that came over https may not open a plain socket.
  const schemes = globalThis.location?.protocol === "https:" ? ["wss:"] : ["wss:", "ws:"];
  try {
    const { protocol, hash } = new URL(address as string);
    return typeof address === "string" && schemes.includes(protocol) && !hash;
  } catch {
    return false;
  }
}
