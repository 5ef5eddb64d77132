// A refusal in the reader's language.
import type { Library } from "../cards/library";
import { list } from "../language/format";
import { format, isMessage, t } from "../language/messages.svelte";
import type { Reason } from "./types";

type Fact = boolean | number | string | string[] | Reason[];

/** With no library, keywords and cards keep the names that their set gives them. */
export function refusalText(reason: Reason, library?: Library): string {
  const id = `refusal-${reason.code}`;
  if (!isMessage(id)) return t("refusal-unknown");
  const worded = (fact: Fact) => {
    if (!Array.isArray(fact)) return typeof fact === "boolean" ? String(fact) : fact;
    return fact.every((each) => typeof each === "string")
      ? list(fact.map((each) => library?.label(each) ?? each))
      : fact.map((each) => refusalText(each, library)).join(" ");
  };
  const facts = Object.fromEntries(Object.entries(reason).map(([key, v]) => [key, worded(v)]));
  if ("card" in reason && library?.catalogue.faces.some((face) => face.id === reason.card))
    facts.name = library.name(reason.card);
  return format(id, facts);
}
