// A set of cards as the client draws it: faces, emblems and colours.
import { createContext } from "svelte";
import { FACTION_HUES, LOGOS, TYPE_HUES } from "../art/design";
import { iconOutline, labelOutline } from "../art/outlines";
import { language } from "../language/messages.svelte";
import * as api from "../wire/routes";
import type { Catalogue, Choice, Description, Face } from "../wire/types";
import { described, summary } from "../words/cards";

export class Library {
  #faces: Map<string, Face>;

  constructor(
    readonly catalogue: Catalogue,
    private emblems: Record<string, string>,
  ) {
    this.#faces = new Map(catalogue.faces.map((face) => [face.id, face]));
  }

  static async of(catalogue: Catalogue | Promise<Catalogue>): Promise<Library> {
    const [cards, emblems] = await Promise.all([catalogue, import("virtual:emblems")]);
    return new Library(cards, { ...emblems.default, ...cards.emblems });
  }

  static load(key: string): Promise<Library> {
    return Library.of(api.catalogue(key, { language: language() }));
  }

  face(id: string): Face {
    const face = this.#faces.get(id);
    if (!face) throw new Error(`No card has the id ${id}`);
    return face;
  }

  name(id: string): string {
    return this.face(id).name;
  }

  /** A keyword or a faction, as the reader calls it. */
  label(label: string): string {
    return Object.hasOwn(this.catalogue.labels, label) ? this.catalogue.labels[label] : label;
  }

  /** What an ability or an option would do. */
  offer({ says }: Choice): string | undefined {
    return says && this.catalogue.offers[says];
  }

  meaning(description: string): Description {
    return this.catalogue.meanings[description] ?? { kind: "any" };
  }

  words(description: string): string {
    return described(this.meaning(description), this);
  }

  /** The description that names this very card. */
  naming(id: string): string {
    return this.catalogue.descriptions[id].at(-1)!;
  }

  /** The glossary's terms in a card's text. */
  terms(id: string): Catalogue["glossary"][string] {
    return Object.hasOwn(this.catalogue.glossary, id) ? this.catalogue.glossary[id] : [];
  }

  brings(id: string): string[] {
    return this.catalogue.brings[id] ?? [];
  }

  emblem(face: Face): string {
    return this.#emblem(face.emblem) ?? iconOutline(face.type);
  }

  labelOutline(label: string): string | undefined {
    const faction = this.catalogue.factions.find((each) => each.name === label);
    return faction ? this.#emblem(faction.emblem) : labelOutline(label);
  }

  logo(faction: string): string {
    const logo = this.catalogue.factions.find((each) => each.name === faction)?.logo ?? "";
    return Object.hasOwn(LOGOS, logo) ? LOGOS[logo] : LOGOS.grey;
  }

  hue(face: Face): string {
    const faction = this.catalogue.factions.findIndex((each) => each.name === face.faction);
    // The Empire's factions share a logo colour, so each has a hue of its own.
    const logo = this.logo(face.faction ?? "");
    if (![LOGOS.blue, LOGOS.grey].includes(logo)) return logo;
    return faction < 0 ? TYPE_HUES[face.type] : FACTION_HUES[faction % FACTION_HUES.length];
  }

  /** The keywords that a card has or, for a Mission, everything it asks for. */
  labels(face: Face): string[] {
    return face.type === "mission" ? this.catalogue.needs[face.id] : (face.keywords ?? []);
  }

  /** A card's accessible name. `labels` are those in force, where effects have changed them. */
  describe(face: Face, labels = this.labels(face)): string {
    const all = face.faction ? [face.faction, ...labels] : labels;
    return summary(
      face,
      all.map((each) => this.label(each)),
    );
  }

  matches(face: Face, search: string): boolean {
    const fold = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
    const text = fold(`${this.describe(face)} ${face.text}`);
    return fold(search)
      .split(/\s+/)
      .every((word) => text.includes(word));
  }

  #emblem(name: string): string | undefined {
    return Object.hasOwn(this.emblems, name) ? this.emblems[name] : undefined;
  }
}

export const [getLibrary, setLibrary] = createContext<Library>();
