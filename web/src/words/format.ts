// Numbers and lists in English.
export const count = (number: number, noun: string) =>
  `${number} ${noun}${number === 1 ? "" : "s"}`;
export const some = (noun: string) => `${/^[AEIOU]/.test(noun) ? "an" : "a"} ${noun}`;
/** Only what is certain is 0% or 100%. */
export const percent = (odds: number) =>
  `${odds > 0 && odds < 1 ? Math.min(Math.max(Math.round(odds * 100), 1), 99) : Math.round(odds * 100)}%`;
export const list = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

export const ordinal = (place: number) =>
  `${place}${{ one: "st", two: "nd", few: "rd" }[new Intl.PluralRules("en", { type: "ordinal" }).select(place) as string] ?? "th"}`;
