// What the client takes from packages and from the rest of the project, at build time.
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { marked } from "marked";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "smol-toml";
import type { Plugin } from "vite";
import { decompress } from "wawoff2";
import * as design from "../src/art/design";
import { ICON_NAMES, ICONS, LABEL_ICONS } from "../src/art/names";
import { clouds, stars } from "../src/art/scatter";

const SETS = "../src/twisted_skies/cards/sets";
const read = (path: string) => readFileSync(path, "utf8");
const library: Record<string, { body: string }> = JSON.parse(
  read("node_modules/@iconify-json/game-icons/icons.json"),
).icons;

function outline(name: string): string {
  if (!library[name]) throw new Error(`game-icons has no icon called "${name}"`);
  return [...library[name].body.matchAll(/ d="([^"]+)"/g)].map((found) => found[1]).join("M0 0");
}

const outlines = (names: string[]) => Object.fromEntries(names.map((n) => [n, outline(n)]));

function emblemNames(): string[] {
  return readdirSync(SETS, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".toml"))
    .flatMap((file) => Object.values(parse(read(`${SETS}/${file}`))))
    .flatMap((section) => (Array.isArray(section) ? (section as { emblem?: string }[]) : []))
    .flatMap((card) => card.emblem ?? []);
}

export function virtual(name: string, make: () => unknown): Plugin {
  return {
    name,
    resolveId: (id) => (id === `virtual:${name}` ? `\0${name}` : null),
    load: (id) => (id === `\0${name}` ? `export default ${JSON.stringify(make())}` : null),
  };
}

/** Only the icons in use are bundled. The cards' emblems are a module apart, loaded with the cards. */
export function iconModules(): Plugin[] {
  return [
    virtual("icons", () => outlines(ICON_NAMES)),
    virtual("emblems", () => outlines(emblemNames())),
  ];
}

export const MANUAL = [
  "hosting",
  "manual",
  "more-to-play",
  "own-cards",
  "rules",
  "vocabulary",
  "voyages",
  "web-edition",
];

export function manual(): Plugin {
  const withId = (_: string, level: string, title: string) =>
    `<h${level} id="${title
      .toLowerCase()
      .replace(/[^\w ]/g, "")
      .replaceAll(" ", "-")}">${title}<`;
  const html = (name: string) =>
    marked
      .parse(read(`../docs/${name}.md`), { async: false })
      .replace(/<h([23])>([^<]*)</g, withId);
  return virtual("manual", () => ({
    ...Object.fromEntries(MANUAL.map((name) => [name, html(name)])),
    // Players have no use for the last column, which links to tests.
    rules: html("rules").replace(/<t[dh]>(Test|<a href="\.\.\/tests).*\n/g, ""),
  }));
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

/** The PDF printer draws the same cards, and Typst reads TrueType fonts but not WOFF2. */
export function printAssets(): Plugin {
  const folder = "../src/twisted_skies/printing/assets";
  const named = (names: Record<string, string>) =>
    Object.fromEntries(Object.entries(names).map(([name, icon]) => [name, outline(icon)]));
  const fonts = {
    "alegreya-sans": ["400-normal", "700-normal"],
    alegreya: ["400-italic", "700-normal"],
    "im-fell-english-sc": ["400-normal"],
  };
  return {
    name: "print-assets",
    // A test builds a second client while other tests are printing.
    apply: (_, { mode }) => mode !== "test",
    async writeBundle() {
      mkdirSync(folder, { recursive: true });
      const shared = {
        typeHues: design.TYPE_HUES,
        factionHues: design.FACTION_HUES,
        logos: design.LOGOS,
        frames: design.FRAMES,
        rays: design.RAYS,
        blueprint: design.BLUEPRINT,
        backBorder: design.BACK_BORDER,
        backs: design.BACKS,
        skies: [..."abcdefgh"].map((seed) => ({
          stars: stars(seed, 22, 100, 50),
          clouds: clouds(seed, 110, 60, 72),
        })),
        icons: named(ICONS),
        labels: named(LABEL_ICONS),
        emblems: outlines(emblemNames()),
      };
      writeFileSync(`${folder}/design.json`, JSON.stringify(shared));
      writeFileSync(`${folder}/emblems.json`, JSON.stringify(outlines(Object.keys(library))));
      for (const [family, styles] of Object.entries(fonts))
        for (const style of styles) {
          const packed = readFileSync(
            `node_modules/@fontsource/${family}/files/${family}-latin-${style}.woff2`,
          );
          writeFileSync(`${folder}/${family}-${style}.ttf`, await decompress(packed));
        }
    },
  };
}
