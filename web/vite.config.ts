import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";
import { credits } from "./build/credits";
import { languages } from "./build/languages";
import { appIcons, iconModules, manual, printAssets } from "./build/plugins";
import { site, workerModules } from "./build/site";

export default defineConfig(({ mode }) => ({
  // Every address is relative to the page's <base>, so that a proxy can serve it under any path.
  base: "./",
  plugins: [
    ...[svelte(), languages(), iconModules(), appIcons(), manual(), credits()],
    mode === "site" ? site() : printAssets(),
  ],
  resolve: {
    alias: { "virtual:start": mode === "site" ? "/src/site/start.ts" : "/src/start.ts" },
  },
  worker: { format: "es" as const, plugins: workerModules },
  test: { setupFiles: "src/language/in-english.ts" },
  build: {
    outDir: mode === "site" ? "../dist/site" : "../src/twisted_skies/server/static",
    emptyOutDir: true,
    manifest: mode === "site" ? false : "build.json",
    // The content security policy allows no font in a data: URL.
    assetsInlineLimit: 0,
  },
}));
