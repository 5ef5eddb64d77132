// What `vite build --mode site` adds to the client, to make the web edition.
import { createHash } from "node:crypto";
import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import type { Plugin } from "vite";
import { creditsOf } from "./credits";
import { MANUAL, virtual } from "./plugins";

/** The pages that people come to from outside. Each gets a file, so that any host serves it. */
const PAGES = [
  "campaign",
  "cards",
  "club",
  "decks",
  "log",
  "manual",
  "puzzles",
  "replay",
  "today",
  "workshop",
];
const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; " +
  "connect-src 'self' wss: ws:; form-action 'self'";
// A host that has a page for missing files shows this one. The service worker makes it needless.
const MISSING = `<!doctype html><title>Twisted Skies</title><script>
const [, site, page] = /^(.*\\/)((?:t|club|decks|manual|workshop)\\/.+)$/i.exec(location.pathname) ?? [];
if (page) location.replace(site + "?at=" + encodeURIComponent(page + location.search) + location.hash);
</script><h1>404</h1>`;

/** `scripts/pack_python.py` fills it. */
const PACKED = "../dist/python";
/** The worker is bundled apart from the pages. */
const inTheWorker: string[] = [];

const packed = () => readdirSync(PACKED).filter((name) => name.endsWith(".xz"));

export function workerModules(): Plugin[] {
  const entry = (name: string) => [
    name.split("-")[0],
    { path: `assets/${name}`, size: statSync(`${PACKED}/${name}`).size },
  ];
  const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
  return [
    virtual("python", () => Object.fromEntries(packed().map(entry))),
    // Without its list of packages, none of which is loaded.
    virtual("pyodide-lock", () => JSON.stringify({ info, packages: {} })),
    {
      name: "pyodide",
      enforce: "pre",
      resolveId: (id) => (id.startsWith("node:") || id === "ws" ? { id, external: true } : null),
      // The bundler would copy the unpacked file that this address names.
      transform: (code) => code.replace(/new URL\("pyodide.asm.wasm",\s*import.meta.url\)/, '""'),
      onLog: (_, log) => log.code !== "EVAL",
      generateBundle() {
        inTheWorker.push(...this.getModuleIds());
      },
    },
  ];
}

export function site(): Plugin {
  return {
    name: "site",
    transformIndexHtml: (html) =>
      html.replace(
        "<base ",
        `<meta http-equiv="content-security-policy" content="${POLICY}" /><base `,
      ),
    writeBundle({ dir }) {
      const read = (path: string) => readFileSync(`${dir}/${path}`);
      const pages = readdirSync(dir!, { recursive: true, encoding: "utf8" })
        .map((path) => path.replaceAll("\\", "/"))
        .filter((path) => /\.(?!woff$)\w+$/.test(path));
      for (const name of packed()) copyFileSync(`${PACKED}/${name}`, `${dir}/assets/${name}`);
      // It is not among `pages`, so no browser keeps it, and it can be edited after the build.
      copyFileSync("public-site/relays.json", `${dir}/relays.json`);
      const licences = readFileSync(`${PACKED}/licences.txt`, "utf8");
      appendFileSync(`${dir}/credits.txt`, creditsOf(inTheWorker) + licences);

      const id = createHash("sha256")
        .update(Buffer.concat(pages.map(read)))
        .digest("hex");
      const html = String(read("index.html"));
      const python = packed().map((name) => `assets/${name}`);
      const build = { id: id.slice(0, 8), html, sections: [...PAGES, "t"], pages, python };
      const script = readFileSync("build/offline.js", "utf8");
      writeFileSync(`${dir}/offline.js`, `const BUILD = ${JSON.stringify(build)};\n${script}`);

      for (const page of [...PAGES, ...MANUAL.map((name) => `manual/${name}`)]) {
        const deeper = html.replace(
          '<base href="./"',
          `<base href="${"../".repeat(page.split("/").length)}"`,
        );
        mkdirSync(`${dir}/${page}`);
        writeFileSync(`${dir}/${page}/index.html`, deeper);
      }
      writeFileSync(`${dir}/404.html`, MISSING);
    },
  };
}
