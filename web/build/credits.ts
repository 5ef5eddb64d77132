// credits.txt: the licence of every package that the bundle takes anything from.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Full texts, by SPDX id, and notices for what a package holds but does not credit. */
const TEXTS = "build/licences";
const RULE = "\n\n--------\n\n";
const ICONS =
  "Icons by Lorc, Delapouite and the other contributors to https://game-icons.net,\n" +
  "recoloured, under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/";

const read = (path: string) => readFileSync(path, "utf8");

function credit(folder: string): string {
  const { name, version, license, homepage } = JSON.parse(read(`${folder}/package.json`));
  const own = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = own.length ? own.map((file) => `${folder}/${file}`) : [`${TEXTS}/${license}.txt`];
  if (!existsSync(texts[0])) throw new Error(`${name} has no licence file. Add ${texts[0]}.`);
  const notice = [`${TEXTS}/in-${name}.txt`].filter((path) => existsSync(path));
  const heading = [name, version, license, homepage].filter(Boolean).join(" ");
  return [heading, ...[...notice, ...texts].map(read)].join("\n\n");
}

export function creditsOf(modules: Iterable<string>): string {
  const folders = [...modules].flatMap(
    (id) => /[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? [],
  );
  return [...new Set(folders)]
    .sort()
    .map((folder) => RULE + credit(folder))
    .join("");
}

export function credits(): Plugin {
  return {
    name: "credits",
    generateBundle() {
      const source = read("../LICENSE") + RULE + ICONS + creditsOf(this.getModuleIds());
      this.emitFile({ type: "asset", fileName: "credits.txt", source });
    },
  };
}
