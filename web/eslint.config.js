import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import ts from "typescript-eslint";

// Imports point down this list. Folders on one line don't import each other.
const LAYERS = [
  ["pages", "site"],
  ["table", "lobby", "decks", "gallery", "workshop", "campaign", "logbook", "club"],
  ["stage", "dock"],
  ["journal", "results"],
  ["missions", "trading", "seats", "setup", "company"],
  ["session", "documents", "player"],
  ["cards", "friends"],
  ["words", "ui"],
  ["art"],
  ["wire"],
  ["device"],
  ["language"],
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

const PROSE = "/^[A-Z][a-z]+\\b[^-]|^[A-Z][a-z]+$|[a-z]{2} [a-z]{2}/";
const NOT_SHOWN =
  ":not(NewExpression[callee.name='Error'] > *, NewExpression[callee.name='Error'] > * > *, " +
  "BinaryExpression > *, SwitchCase > *, TSLiteralType > *, Property[key.name='type'] > *)";
const BARE_WORDS = [
  "SvelteText[value=/[A-Za-z]{2}/]:not(SvelteStyleElement > *)",
  "SvelteAttribute[key.name=/^(aria-label|alt|label|placeholder|text|title)$/] > SvelteLiteral[value=/[A-Za-z]{2}/]",
  `Literal[value=${PROSE}]${NOT_SHOWN}`,
  `TemplateElement[value.raw=${PROSE}]${NOT_SHOWN}`,
];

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
    files: ["src/**/*.{ts,svelte}"],
    ignores: ["**/*.test.ts", "src/art/names.ts", "src/workshop/Lab.svelte", "src/wire/types.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...BARE_WORDS.map((selector) => ({
          selector,
          message: "What a player reads belongs in locales/en/.",
        })),
      ],
    },
  },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
);
