import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";
import { languages } from "./build/languages";
import { appIcons, credits, iconModules, manual, printAssets } from "./build/plugins";

export default defineConfig({
  // Every address is relative to the page's <base>, so that a proxy can serve it under any path.
  base: "./",
  plugins: [svelte(), languages(), iconModules(), appIcons(), manual(), credits(), printAssets()],
  test: { setupFiles: "src/language/in-english.ts" },
  build: {
    outDir: "../src/twisted_skies/server/static",
    emptyOutDir: true,
    manifest: "build.json",
    // The content security policy allows no font in a data: URL.
    assetsInlineLimit: 0,
  },
});
