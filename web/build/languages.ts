// Each language's Fluent files become two modules, so that a page downloads only its own language,
// and the first page only the part that it needs.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const FOLDER = process.env.TWISTED_SKIES_LOCALES ?? "../locales";
const [INDEX, PART] = ["virtual:languages", "virtual:language/"];

const FIRST_PAGE = ["common", "friends", "home", "option", "refusal", "setup", "site", "title"];
const ONLY_FOR_PYTHON = ["name", "naming", "print", "push", "text"];
const PARTS: Record<string, string[]> = {
  first: FIRST_PAGE,
  rest: readdirSync(`${FOLDER}/en`)
    .map((file) => file.replace(".ftl", ""))
    .filter((file) => ![...FIRST_PAGE, ...ONLY_FOR_PYTHON].includes(file)),
};

function index(): string {
  const loader = (language: string, part: string) =>
    `${part}: () => import("${PART}${language}/${part}")`;
  const loaders = readdirSync(FOLDER, { withFileTypes: true })
    .filter((each) => each.isDirectory())
    .map(({ name }) => `"${name}": { ${loader(name, "first")}, ${loader(name, "rest")} }`);
  return `export default { ${loaders.join(", ")} }`;
}

function messages(language: string, part: string): string {
  const source = PARTS[part]
    .map((file) => `${FOLDER}/${language}/${file}.ftl`)
    .filter((path) => existsSync(path))
    .map((path) => readFileSync(path, "utf8").replace(/^#.*\n/gm, ""));
  return `export default ${JSON.stringify(source.join("\n"))}`;
}

export function languages(): Plugin {
  return {
    name: "languages",
    resolveId: (id) => (id === INDEX || id.startsWith(PART) ? `\0${id}` : null),
    load(id) {
      if (id === `\0${INDEX}`) return index();
      const [, language, part] = id.split("/");
      return id.startsWith(`\0${PART}`) ? messages(language, part) : null;
    },
    renderChunk(code, chunk) {
      const late = new RegExp(`\\b(?:t|say)\\(["\`]((?:${PARTS.rest.join("|")})-[\\w-]*)`).exec(
        code,
      );
      if (chunk.isEntry && late) this.error(`The first page uses ${late[1]}: see FIRST_PAGE.`);
    },
  };
}
