// A refusal in the reader's language.
import { list } from "../language/format";
import { format, isMessage, t } from "../language/messages.svelte";
import type { Reason } from "./types";

type Fact = boolean | number | string | string[] | Reason[];
type Library = {
  catalogue: { faces: { id: string; name: string }[] };
  label(label: string): string;
};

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
  if ("card" in reason)
    facts.name = library?.catalogue.faces.find(({ id }) => id === reason.card)?.name ?? reason.name;
  return format(id, facts);
}
