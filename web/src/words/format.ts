// Numbers and lists in English.
export const count = (number: number, noun: string) =>
  `${number} ${noun}${number === 1 ? "" : "s"}`;
export const some = (noun: string) => `${/^[AEIOU]/.test(noun) ? "an" : "a"} ${noun}`;
export { list, ordinal, percent } from "../language/format";
