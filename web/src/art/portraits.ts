// The captains' portraits: shapes on a square of 100, painted in order and outlined in ink.
import type { Remarked } from "../wire/types";

/** An outline and its colour. With no colour it is a line. */
export type Shape = [outline: string, fill?: string];

const INK = "#24160b";
const BRASS = "#dcae52";
const LINEN = "#f6efdc";

const disc = (x: number, y: number, r: number, height = r) =>
  `M${x - r} ${y}a${r} ${height} 0 1 0 ${2 * r} 0a${r} ${height} 0 1 0 ${-2 * r} 0`;
const coat = (colour: string): Shape => ["M8 104Q10 80 38 76H62Q90 80 92 104Z", colour];
const head = (skin: string, width = 18, height = 22): Shape[] => [
  ["M42 62V78Q50 85 58 78V62Z", skin],
  [disc(50, 50, width, height), skin],
];
const EYES: Shape = [disc(42.5, 49, 1.3) + disc(57.5, 49, 1.3), INK];
const NOSE: Shape = ["M50 50l-2.5 8h4"];
const EPAULETTES: Shape = ["M12 88Q16 76 32 77l2 7ZM88 88Q84 76 68 77l-2 7Z", BRASS];

type Portrait = { sky: string; shapes: Shape[] };

export const PORTRAITS: Record<NonNullable<Remarked["captain"]>, Portrait> = {
  thrale: {
    sky: "#7fa6cf",
    shapes: [
      [disc(31, 56, 7, 9) + disc(69, 56, 7, 9), "#d9d6cf"],
      coat("#1f3766"),
      ...head("#9c6644"),
      ["M38 74l12 9 12-9 2 8-14 12-14-12Z", LINEN],
      EPAULETTES,
      ["M10 40Q28 32 36 16Q50 7 64 16Q72 32 90 40Q50 32 10 40Z", "#182a4e"],
      [disc(50, 24, 5), BRASS],
      ["M38 44l8 1M62 44l-8 1M44 64h12"],
      EYES,
      NOSE,
    ],
  },
  lumen: {
    sky: "#e9c877",
    shapes: [
      ["M16 104Q18 16 50 14Q82 16 84 104Z", "#39304f"],
      ["M27 50Q27 24 50 24T73 50Q74 72 78 88Q50 102 22 88Q26 72 27 50Z", LINEN],
      [disc(50, 53, 17, 19), "#f0c6a4"],
      ["M31 40Q50 33 69 40l-2-9Q50 22 33 31Z", LINEN],
      [disc(42, 51, 6) + disc(58, 51, 6), "#fbe6d0"],
      ["M39 52q3-3 6 0M55 52q3-3 6 0M48 51h4M48 59q2 2 4 0M43 63q7 6 14 0"],
      ["M50 78q7 8 0 14q-7-6 0-14Z", "#f09a36"],
    ],
  },
  sprocket: {
    sky: "#cf8a55",
    shapes: [
      coat("#7c5a35"),
      ["M42 66h16v14H42Z", "#6d7278"],
      [disc(68, 9, 6, 4), LINEN],
      ["M56 30V15h10v15Z", "#4b4f55"],
      ["M24 44h52v14H24Z", "#6d7278"],
      ["M30 40Q30 25 50 25T70 40V64Q70 72 62 72H38Q30 72 30 64Z", BRASS],
      [disc(41, 46, 7) + disc(59, 46, 7), "#c9f1ee"],
      [disc(41, 46, 2) + disc(59, 46, 2), INK],
      ["M39 59h22v8H39Z", LINEN],
      ["M44.5 59v8M50 59v8M55.5 59v8M32 35H68"],
      [disc(50, 91, 7), LINEN],
      ["M50 91l4-4"],
    ],
  },
  grubb: {
    sky: "#8fae7b",
    shapes: [
      coat("#4a3524"),
      ["M26 80Q50 104 74 80l-5-2Q50 95 31 78Z", BRASS],
      [disc(50, 54, 22, 22), "#eeb096"],
      ["M29 42Q20 62 34 72Q41 62 34 42ZM71 42Q80 62 66 72Q59 62 66 42Z", "#b5632c"],
      ["M33 36L31 6H69L67 36Z", "#2b2622"],
      ["M33 28H67v7H33Z", "#8f2a22"],
      ["M20 36Q50 31 80 36Q50 45 20 36Z", "#2b2622"],
      EYES,
      [disc(50, 56, 4.5, 4), "#d9806c"],
      ["M39 47h7M54 47h7M44 67q6-4 12 0M45 72q5 2 10 0"],
    ],
  },
  marchpane: {
    sky: "#c98bb0",
    shapes: [
      ["M58 22Q66 2 88 8Q80 12 80 20Q70 18 64 28Z", "#4fb3a5"],
      [disc(50, 22, 15, 13) + disc(31, 42, 10, 14) + disc(69, 42, 10, 14), "#efe3ee"],
      coat("#7a1f55"),
      ["M30 78Q50 106 70 78Z", "#c68a62"],
      ...head("#c68a62", 16, 21),
      ["M33 44Q34 24 50 24T67 44Q56 38 50 32Q44 38 33 44Z", "#efe3ee"],
      [[40, 45, 50, 55, 60].map((x) => disc(x, 86 - (x - 50) ** 2 / 20, 2.3)).join(""), LINEN],
      ["M38 48q4-3 8 0M54 48q4-3 8 0M54 43q4-4 9-1"],
      EYES,
      NOSE,
      ["M44 63q3-2 6-1q3-1 6 0q-6 7-12 1Z", "#b3202c"],
      [disc(60, 59, 0.5), INK],
    ],
  },
  bombast: {
    sky: "#d9b36a",
    shapes: [
      coat("#b02a24"),
      EPAULETTES,
      ...head("#ec9f86", 19, 22),
      [disc(36, 93, 3.5) + disc(45, 95, 3.5) + disc(64, 93, 3.5), BRASS],
      ["M47 16L50 2l3 14Z", BRASS],
      ["M26 42Q28 14 50 14T74 42Q50 35 26 42Z", LINEN],
      ["M50 20l5 7-5 7-5-7Z", BRASS],
      [disc(58, 49, 5.5), "#f8e0d2"],
      EYES,
      ["M37 43l10 3M63 52q6 14 2 26"],
      [
        "M50 58Q40 54 32 60Q24 62 20 52Q18 70 34 69Q44 68 50 63Q56 68 66 69Q82 70 80 52Q76 62 68 60Q60 54 50 58Z",
        LINEN,
      ],
      [disc(50, 55, 4, 3.5), "#d0614f"],
    ],
  },
  vesper: {
    sky: "#6f6aa8",
    shapes: [
      coat("#1c1a26"),
      ...head("#e6d5c3", 15, 23),
      ["M22 54L44 76l6 22L26 82ZM78 54L56 76l-6 22L74 82Z", "#38334d"],
      ["M33 36Q32 14 50 14T67 36Z", "#1c1a26"],
      ["M22 38Q50 29 78 35Q52 45 22 38Z", "#1c1a26"],
      [disc(43, 49, 4.5) + disc(57, 49, 4.5), "#3c7a63"],
      ["M47 49h6M43 61l6-1M57 61l-6-1M45 66q7 2 11-3"],
      NOSE,
    ],
  },
  meg: {
    sky: "#5fa8a3",
    shapes: [
      ["M30 32L16 46l8 3-10 14 10 1-6 16 22-6H60l22 6-6-16 10-1-10-14 8-3-14-14Z", "#c9481f"],
      coat("#5b3a22"),
      ["M38 77l12 22 12-22Z", LINEN],
      ...head("#e3ac82"),
      ["M30 44Q28 20 50 20T70 44Q50 33 30 44Z", "#8f1f2a"],
      [disc(42, 28, 6) + disc(58, 28, 6), BRASS],
      [disc(42, 28, 3) + disc(58, 28, 3), "#c9f1ee"],
      EYES,
      [disc(58, 49, 5), INK],
      ["M46 39L68 55M38 44l8 2" + disc(30, 61, 4)],
      NOSE,
      ["M40 61Q50 64 60 60Q57 70 49 69Q43 68 40 61Z", LINEN],
      ["M52 63h3v5h-3Z", BRASS],
    ],
  },
  sallow: {
    sky: "#7d9a5a",
    shapes: [
      ["M36 34L18 28l8 11-12 5 12 4-7 9 17-3ZM64 34l18-6-8 11 12 5-12 4 7 9-17-3Z", LINEN],
      coat("#dfe3d6"),
      ...head("#d5d3a6", 16, 26),
      ["M50 83l-9-4v9ZM50 83l9-4v9Z", INK],
      ["M35 35Q50 30 65 35v4Q50 34 35 39Z", "#4b4f55"],
      [disc(44, 29, 7), "#e8f4f6"],
      [disc(44, 29, 1.3), INK],
      [disc(42.5, 49, 4.5) + disc(57.5, 49, 4.5), "#fff"],
      EYES,
      NOSE,
      ["M38 57q1 5 3 7M62 57q-1 5-3 7M43 66q7 5 14 0"],
    ],
  },
};
