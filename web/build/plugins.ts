// What the client takes from packages and from the rest of the project, at build time.
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { marked } from "marked";
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import type { Plugin } from "vite";
import { ICON_NAMES } from "../src/art/names";

const SETS = "../src/twisted_skies/cards/sets";
const read = (path: string) => readFileSync(path, "utf8");
const library: Record<string, { body: string }> = JSON.parse(
  read("node_modules/@iconify-json/game-icons/icons.json"),
).icons;

function outline(name: string): string {
  if (!library[name]) throw new Error(`game-icons has no icon called "${name}"`);
  return [...library[name].body.matchAll(/ d="([^"]+)"/g)].map((found) => found[1]).join("M0 0");
}

function emblemNames(): string[] {
  return readdirSync(SETS, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".toml"))
    .flatMap((file) => Object.values(parse(read(`${SETS}/${file}`))))
    .flatMap((section) => (Array.isArray(section) ? (section as { emblem?: string }[]) : []))
    .flatMap((card) => card.emblem ?? []);
}

function virtual(name: string, make: () => unknown): Plugin {
  return {
    name,
    resolveId: (id) => (id === `virtual:${name}` ? `\0${name}` : null),
    load: (id) => (id === `\0${name}` ? `export default ${JSON.stringify(make())}` : null),
  };
}

/** Only the icons in use are bundled. The cards' emblems are a module apart, loaded with the cards. */
export function iconModules(): Plugin[] {
  const outlines = (names: string[]) => Object.fromEntries(names.map((n) => [n, outline(n)]));
  return [
    virtual("icons", () => outlines(ICON_NAMES)),
    virtual("emblems", () => outlines(emblemNames())),
  ];
}

export function manual(): Plugin {
  return virtual("manual", () => marked.parse(read("../docs/manual.md")));
}

export function appIcons(): Plugin {
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-130 -130 772 772">` +
    `<rect x="-130" y="-130" width="772" height="772" fill="#0b1222"/>` +
    `<path fill="#e2b85f" d="${outline("zeppelin")}"/></svg>`;
  return {
    name: "app-icons",
    async generateBundle() {
      await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
      this.emitFile({ type: "asset", fileName: "icon.svg", source: svg });
      for (const value of [192, 512]) {
        const source = new Resvg(svg, { fitTo: { mode: "width", value } }).render().asPng();
        this.emitFile({ type: "asset", fileName: `icon-${value}.png`, source });
      }
    },
  };
}

export function credits(): Plugin {
  const icons =
    "Icons by Lorc, Delapouite and the other contributors to https://game-icons.net,\n" +
    "recoloured, under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/";
  const licences = [
    ...["alegreya", "alegreya-sans", "im-fell-english-sc"].map(
      (font) => `@fontsource/${font}/LICENSE`,
    ),
    "svelte/LICENSE.md",
  ];
  return {
    name: "credits",
    generateBundle() {
      const texts = licences.map((file) => `${file}\n\n${read(`node_modules/${file}`)}`);
      const source = [icons, ...texts].join("\n\n--------\n\n");
      this.emitFile({ type: "asset", fileName: "credits.txt", source });
    },
  };
}
