import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isProved, newKeys, prove, type Proof } from "./keys";

test("the host's proof holds, for that one connection", async () => {
  const { secret, key } = await newKeys();
  const proof = await prove(key, "host and Bram");
  expect(Object.keys(proof)).toEqual(["x", "y", "signature"]);
  expect(await isProved(proof, secret, "host and Bram")).toBe(true);
  expect(await isProved(proof, secret, "Bram and Cora")).toBe(false);
});

test("having the link and the host's public key is not enough", async () => {
  const [host, other] = [await newKeys(), await newKeys()];
  const { x, y } = await prove(host.key, "earlier");
  const forged = await prove(other.key, "now");
  for (const proof of [forged, { ...forged, x, y }, { x, y, signature: "%" }, {}, null])
    expect(await isProved(proof as Proof, host.secret, "now")).toBe(false);
});

test("a key of format 1 still proves its link", async () => {
  const { secret, key } = JSON.parse(readFileSync("../tests/samples/invitation-1.json", "utf8"));
  expect(await isProved(await prove(key, "now"), secret, "now")).toBe(true);
});
