import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { invitationIn, pageOf, screenAddress, ticketLink } from "./links";
import { accept, update, visits } from "./visits";

const sample = readFileSync("../tests/samples/friends-1.json", "utf8");
const {
  visits: [visit],
  hosted,
} = JSON.parse(sample);
const link = `https://skies.test/play/#join=K7M2QX-${visit.secret}`;

beforeEach(() => {
  let kept = sample;
  vi.stubGlobal("localStorage", {
    getItem: () => kept,
    setItem: (_: string, text: string) => (kept = text),
  });
});

test("a link is found inside a sentence, and leads to the table, its screen or a seat", () => {
  const page = (text: string) => pageOf(invitationIn(text)!);
  expect(page(`Come and play (${link.toLowerCase()}).`)).toBe("t/K7M2QX");
  expect(page(screenAddress("K7M2QX", link))).toBe("t/K7M2QX/screen");
  expect(page(ticketLink(link, "a-B_1"))).toBe("t/K7M2QX#seat=a-B_1");
  for (const text of ["K7M2QX", link.slice(0, -1)]) expect(invitationIn(text)).toBeUndefined();
});

test("a visit of format 1 keeps its token, even after it is taken off the list", () => {
  expect(visits()).toEqual([visit]);
  update(visit.secret, () => ({ tables: [] }));
  expect(visits()).toEqual([]);
  accept(invitationIn(link)!);
  expect(visits()).toMatchObject([{ token: visit.token, tables: ["K7M2QX"] }]);
});

test("each invitation gets a token of its own, and the host's own gets none", () => {
  accept({ code: "AAAAAA", secret: hosted[0], extra: "" });
  accept({ code: "BBBBBB", secret: "b".repeat(32), extra: "" });
  expect(visits().map(({ tables }) => tables)).toEqual([["BBBBBB"], ["K7M2QX"]]);
  expect(visits()[0].token).not.toBe(visit.token);
});

test("with a full store, an invitation can still be taken up", () => {
  vi.stubGlobal("localStorage", { getItem: () => sample, setItem: () => JSON.parse("full") });
  const made = accept({ code: "CCCCCC", secret: "c".repeat(32), extra: "" });
  expect(made).toMatchObject({ tables: ["CCCCCC"] });
});
