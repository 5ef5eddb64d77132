import { expect, test } from "vitest";
import { tableAddress } from "./address";

test.each([
  ["abc234", "t/ABC234"],
  [" ABC 234.", "t/ABC234"],
  ["/t/ABC234).", "t/ABC234"],
  ["/T/abc234/", "t/ABC234"],
  ["Join us (http://club.test:8642/t/ABC234?from=chat)", "t/ABC234"],
  ["https://club.test/t/ABC234/screen", "t/ABC234/screen"],
  ["https://club.test/t/ABC234#seat=a-B_c.", "t/ABC234#seat=a-B_c"],
  ["?", "t/-"],
])("%s leads to %s", (typed, address) => expect(tableAddress(typed)).toBe(address));
