import { readFileSync } from "node:fs";
import { defaultRelayUrls } from "trystero";
import { expect, test } from "vitest";
import { readRelays, type FileProblem, type Relays } from "./relays";
import { troubleText } from "./trouble";

const relays = ["wss://relay.test"];
const withIce = (server: unknown) => JSON.stringify({ relays, iceServers: [server] });

test("the site's own file is sound, and its relays are among the library's", () => {
  const file = readRelays(readFileSync("public-site/relays.json", "utf8")) as Relays;
  expect(file.relays.length).toBeGreaterThan(4);
  expect(defaultRelayUrls).toEqual(expect.arrayContaining(file.relays));
});

test("a TURN server is passed on with its credentials", () => {
  const turn = { urls: ["turns:turn.test:443?transport=tcp"], username: "a", credential: "b" };
  expect(readRelays(withIce(turn))).toEqual({ relays, iceServers: [turn] });
});

test.each([
  ["<!doctype html>", "is not valid JSON"],
  ["null", "“relays” must be a list"],
  [JSON.stringify({ relays }), "“iceServers” must be a list"],
  [JSON.stringify({ relays: Array(21).fill(relays[0]), iceServers: [] }), "at most 20"],
  ['{"relays": [], "iceServers": []}', "lists no relay"],
  ['{"relays": ["relay.test"], "iceServers": []}', '"relay.test" is not a relay'],
  [withIce("stun:stun.test"), '"stun:stun.test" is not an ICE server'],
  [withIce(null), "null is not an ICE server"],
  [withIce({ urls: "stun://stun.test" }), "is not an ICE server"],
  [withIce({ urls: "turn:turn.test" }), "needs a “username”"],
])("%s is refused with its cause", (text, cause) => {
  expect(troubleText(readRelays(text) as FileProblem).replace(/[\u2068\u2069]/g, "")).toContain(
    cause,
  );
});
