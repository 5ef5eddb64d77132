// Lists, odds and times, as the reader's language writes them.
import { language, locale, t } from "./messages.svelte";

export const list = (items: string[]) => new Intl.ListFormat(locale()).format(items);

/** Only what is certain is 0% or 100%. */
export function percent(odds: number): string {
  const shown = odds > 0 && odds < 1 ? Math.min(Math.max(odds, 0.01), 0.99) : odds;
  return shown.toLocaleString(locale(), { style: "percent" });
}

export const ordinal = (place: number) => t("common-ordinal", { place });

/** The device's own region decides the order of day and month, if it speaks the language. */
export const dateLocale = () =>
  navigator.languages.find((each) => each.split("-")[0] === language()) ?? locale();

export const moment = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(dateLocale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
