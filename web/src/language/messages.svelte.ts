// The messages in `locales/`, in the reader's language.
import {
  FluentBundle,
  FluentNumber,
  FluentResource,
  FluentType,
  type FluentVariable,
} from "@fluent/bundle";
import { negotiateLanguages } from "@fluent/langneg";
import loaders from "virtual:languages";
import type { FactNames } from "./ids";
import { isolated } from "./isolated";

export type MessageId = keyof FactNames;
/** A message must be given every fact that its English uses. Other languages may use more. */
export type FactsFor<Id extends MessageId, Fact> = [FactNames[Id]] extends [never]
  ? [facts?: Record<string, Fact>]
  : [facts: Record<FactNames[Id], Fact> & Record<string, Fact>];

/** What a sentence must agree with when it speaks of a seat. */
export type Person = "you" | "feminine" | "masculine" | "other";

// A formatted message is cut apart at these. Unicode keeps them for a program's own use.
export const [TAG, SLOT] = ["\ufdd0", "\ufdd1"];
const MARKS = new RegExp(`[${TAG}${SLOT}]`, "g");

/** Holds the place of a fact that is drawn in its own way, such as a seat or a card. */
export class Slot extends FluentType<string> {
  constructor(
    name: string,
    readonly person: Person = "other",
  ) {
    super(name);
  }

  toString(): string {
    return `${SLOT}${this.value}${SLOT}`;
  }
}

let bundles: FluentBundle[] = $state.raw([]);

function bundleOf(language: string, source: string): FluentBundle {
  // The game's English is British, in its lists as in its spelling.
  const bundle = new FluentBundle(language === "en" ? "en-GB" : language, {
    useIsolating: false,
    functions: {
      EDITION: () => (import.meta.env.MODE === "site" ? "web" : "server"),
      PERSON: ([seat]) => (seat instanceof Slot ? seat.person : "other"),
      ORDINAL: ([place]) =>
        new FluentNumber(Number(place.valueOf()), { type: "ordinal" } as object),
    },
    // Only a message's own text is transformed, so a player's "<b>" stays text.
    transform: (text) => text.replace(/<(\/?[a-z_]+)>/g, `${TAG}$1${TAG}`),
  });
  bundle.addResource(new FluentResource(source));
  return bundle;
}

let chosen = $state("en");
/** The tag of the language that is shown, which is the name of its folder. */
export const language = () => chosen;
/** For `Intl`. */
export const locale = () => bundles[0].locales[0];

let parts: ("first" | "rest")[] = ["first"];

async function load(language: string): Promise<void> {
  const bundle = async (each: string) => {
    const modules = await Promise.all(parts.map((part) => loaders[each][part]()));
    return bundleOf(each, modules.map((module) => module.default).join("\n"));
  };
  bundles = await Promise.all((language === "en" ? ["en"] : [language, "en"]).map(bundle));
}

export async function chooseLanguage(wanted: readonly string[]): Promise<string> {
  const options = { strategy: "lookup", defaultLocale: "en" } as const;
  const [best] = negotiateLanguages(wanted, Object.keys(loaders), options);
  await load(best);
  return (chosen = best);
}

/** For `import()`: whatever is loaded after the first page comes with the rest of the messages. */
export async function withMessages<T>(loading: Promise<T>): Promise<T> {
  parts = ["first", "rest"];
  return (await Promise.all([loading, load(chosen)]))[0];
}

function lookUp(id: string) {
  const [name, attribute] = id.split(".");
  for (const bundle of bundles) {
    const message = bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (pattern) return { bundle, pattern };
  }
}

/** For an id that is made from data, such as a voyage's. */
export const isMessage = (id: string): id is MessageId => !!lookUp(id);

/** A message with its tags and slots still marked. */
export function format(id: string, facts: Record<string, FluentVariable> = {}): string {
  const found = lookUp(id);
  if (!found) throw new Error(`No message has the id ${id}`);
  const safe = Object.entries(facts).map(([name, fact]) => [
    name,
    typeof fact === "string" ? isolated(fact.replace(MARKS, "")) : fact,
  ]);
  const errors: Error[] = [];
  const text = found.bundle.formatPattern(found.pattern, Object.fromEntries(safe), errors);
  for (const error of errors) console.error(id, error);
  return text;
}

/** A message as plain text. For one with seats, cards or tags in it, see `say`. */
export const t = <Id extends MessageId>(id: Id, ...[facts]: FactsFor<Id, string | number>) =>
  format(id, facts);
