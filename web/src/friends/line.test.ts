import { expect, test, vi } from "vitest";
import { Line } from "./line";

test("a long message holds up its own lane and no other", async () => {
  const sent: string[] = [];
  let finish = () => {};
  const line = new Line("", async (text) => {
    if (text === "long") await new Promise<void>((go) => (finish = go));
    sent.push(text);
  });
  line.send("long", "files");
  line.send("short", "files");
  line.send("move");
  await vi.waitFor(() => expect(sent).toEqual(["move"]));
  expect(line.unsent("files")).toBe("short".length);
  finish();
  await vi.waitFor(() => expect(sent).toEqual(["move", "long", "short"]));
});

test("what is waiting when a line closes is not sent to whoever next has that peer's id", async () => {
  const transmit = vi.fn(async () => {});
  const line = new Line("", transmit);
  line.send("a hand");
  line.close();
  await new Promise((go) => setTimeout(go));
  expect(transmit).not.toHaveBeenCalled();
});
