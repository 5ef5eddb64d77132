import { afterEach, expect, test, vi } from "vitest";
import { today } from "./today";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["America/Los_Angeles", "2027-01-02T07:59:59Z", "2027-01-01"],
  ["America/Los_Angeles", "2027-01-02T08:00:00Z", "2027-01-02"],
  ["Pacific/Kiritimati", "2026-12-31T10:00:00Z", "2027-01-01"],
])("in %s at %s, today's voyage is that of %s", (zone, moment, day) => {
  vi.stubEnv("TZ", zone);
  expect(today(new Date(moment))).toBe(day);
});
