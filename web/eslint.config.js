import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import ts from "typescript-eslint";

// Imports point down this list. Folders on one line don't import each other.
const LAYERS = [
  ["pages"],
  ["table", "lobby", "decks", "gallery", "workshop", "campaign", "logbook", "club"],
  ["stage", "dock"],
  ["journal", "results"],
  ["missions", "trading", "seats", "setup", "company"],
  ["session", "documents", "player"],
  ["cards"],
  ["words", "ui"],
  ["art"],
  ["wire", "device"],
];

// A folder that is in no layer may import nothing, and nothing may import it.
const mayImport = (files, folders) => ({
  files: [files],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^\\.\\./(?!(${folders.join("|")})/)`,
            message: "Imports point down the LAYERS in eslint.config.js.",
          },
        ],
      },
    ],
  },
});

export default ts.config(
  js.configs.recommended,
  ...ts.configs.recommended,
  ...svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  mayImport("src/*/**/*.{ts,svelte}", []),
  ...LAYERS.flatMap((layer, place) =>
    layer.map((folder) =>
      mayImport(`src/${folder}/**/*.{ts,svelte}`, LAYERS.slice(place + 1).flat()),
    ),
  ),
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
);
