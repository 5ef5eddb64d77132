// The shapes and colours of a card. The build hands them to the PDF printer too.
import type { Face } from "../wire/types";
import { toothed } from "./scatter";

export const TYPE_HUES: Record<Face["type"], string> = {
  ship: "#45566b",
  crew: "#6a5a44",
  personal_tech: "#1f6a72",
  ship_tech: "#44507f",
  mission: "#2f6142",
  interrupt: "#93261f",
};
export const FACTION_HUES = [
  "#24509a",
  "#96501a",
  "#862d6c",
  "#6f6613",
  "#3d3466",
  "#3f7020",
  "#8a2f3a",
];
export const LOGOS: Record<string, string> = {
  blue: "#1c4796",
  green: "#3f6b16",
  red: "#a02018",
  yellow: "#7d6400",
  orange: "#a04a00",
  purple: "#6a2a96",
  black: "#111111",
  grey: "#555555",
};

export const FRAMES: Record<Face["type"], string> = {
  crew: "M-27 38V-4A27 25 0 0 1 27-4V38z",
  personal_tech: toothed(48, 31, 26.5, 2),
  ship_tech: "M-17-29h34l17 29-17 29h-34l-17-29z",
  interrupt: toothed(24, 39, 26),
  mission: "M0-31 31 0 0 31-31 0z",
  ship: "M-42 0a42 29 0 0 1 84 0 42 29 0 0 1-84 0z",
};
export const RAYS = toothed(72, 90, 6, 2);
export const BLUEPRINT = Array.from(
  { length: 9 },
  (_, n) => `M${2 + n * 12} 0V72M-5 ${n * 12}H105`,
).join("");

export const BACK_BORDER =
  "M3 3h57v82H3zM3 14Q14 14 14 3M49 3q0 11 11 11M60 74q-11 0-11 11M14 85Q14 74 3 74";
export const BACKS = {
  manifest: { colour: "#1c3564", icon: "ship", ring: toothed(48, 24, 20, 2) },
  catalyst: { colour: "#5e1b1b", icon: "interrupt", ring: toothed(24, 26, 18) },
  ship: { colour: "#2b3440", icon: "ship_tech", ring: toothed(16, 26, 23) },
} as const;
