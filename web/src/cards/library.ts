// A set of cards as the client draws it: faces, emblems and colours.
import { createContext } from "svelte";
import { iconOutline, labelOutline } from "../art/outlines";
import { api } from "../wire/api";
import type { Catalogue, Face } from "../wire/types";

const TYPE_HUES: Record<Face["type"], string> = {
  ship: "#45566b",
  crew: "#6a5a44",
  personal_tech: "#1f6a72",
  ship_tech: "#44507f",
  mission: "#2f6142",
  interrupt: "#93261f",
};
const FACTION_HUES = ["#24509a", "#96501a", "#862d6c", "#6f6613", "#3d3466", "#1d6b4c", "#8a2f3a"];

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
    return new Library(cards, emblems.default);
  }

  static load(key: string): Promise<Library> {
    return Library.of(api<Catalogue>(`cards/${key}`));
  }

  face(id: string): Face {
    const face = this.#faces.get(id);
    if (!face) throw new Error(`No card has the id ${id}`);
    return face;
  }

  name(id: string): string {
    return this.face(id).name;
  }

  emblem(face: Face): string {
    return this.#emblem(face.emblem) ?? iconOutline(face.type);
  }

  labelOutline(label: string): string | undefined {
    const faction = this.catalogue.factions.find((each) => each.name === label);
    return faction ? this.#emblem(faction.emblem) : labelOutline(label);
  }

  isFaction(label: string): boolean {
    return this.catalogue.factions.some((each) => each.name === label);
  }

  hue(face: Face): string {
    const faction = this.catalogue.factions.findIndex((each) => each.name === face.faction);
    return faction < 0 ? TYPE_HUES[face.type] : FACTION_HUES[faction % FACTION_HUES.length];
  }

  /** The keywords that a card has or, for a Mission, everything it asks for. */
  labels(face: Face): string[] {
    return face.type === "mission" ? this.catalogue.needs[face.id] : (face.keywords ?? []);
  }

  #emblem(name: string): string | undefined {
    return Object.hasOwn(this.emblems, name) ? this.emblems[name] : undefined;
  }
}

export const [getLibrary, setLibrary] = createContext<Library>();
