import { expect, onTestFinished, test, vi } from "vitest";
import { Guest } from "./guest.svelte";
import { newKeys, prove } from "./keys";
import { Line, PROTOCOL } from "./line";
import type { Visit } from "./visits";

const meeting = vi.hoisted(() => ({}) as { meet(line: Line): void });
vi.mock("./meeting", () => ({
  Meeting: class {
    constructor(_role: string, _secret: string, meet: (line: Line) => void) {
      meeting.meet = meet;
    }
    leave() {}
  },
}));

function page(channel: string) {
  const heard: string[] = [];
  const line = new Line(channel, async (text) => void heard.push(text));
  meeting.meet(line);
  return { heard, say: (message: unknown) => line.onmessage?.(JSON.stringify(message)) };
}

test("a guest gives its token to the host alone, and listens to nobody else", async () => {
  const { secret, key } = await newKeys();
  const guest = new Guest({ secret, token: "mine" } as Visit, async () => undefined);
  onTestFinished(() => guest.leave());
  const [impostor, host] = [page("impostor and guest"), page("host and guest")];
  const greeting = { kind: "greeting", protocol: PROTOCOL };

  impostor.say({ ...greeting, proof: await prove(key, "host and impostor") });
  host.say({ ...greeting, proof: await prove(key, "host and guest") });
  await vi.waitFor(() => expect(host.heard).toEqual(['{"token":"mine"}']));
  for (const message of [{ kind: "admitted" }, { kind: "greeting" }, null, 7])
    impostor.say(message);
  expect(guest.hasArrived).toBe(false);

  host.say({ kind: "admitted" });
  impostor.say({ kind: "dismissed" });
  void guest.fetch("api/decks");
  await vi.waitFor(() => expect(host.heard).toHaveLength(2));
  expect(impostor.heard).toEqual([]);
});
