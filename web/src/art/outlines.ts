import icons from "virtual:icons";
import { ICONS, LABEL_ICONS } from "./names";

const DRAWN = {
  close: "M90 20 256 186 422 20l70 70-166 166 166 166-70 70-166-166L90 492l-70-70 166-166L20 90z",
  tick: "M20 280l70-70 100 100L422 70l70 70-302 310z",
  trade: "M30 120h320V40l140 120-140 120v-80H30zM482 312H162v-80L22 352l140 120v-80h320z",
};
const OUTLINES = {
  ...Object.fromEntries(Object.entries(ICONS).map(([name, icon]) => [name, icons[icon]])),
  ...DRAWN,
};

export type IconName = keyof typeof ICONS | keyof typeof DRAWN;

export const iconOutline = (name: IconName) => (OUTLINES as Record<IconName, string>)[name];

export const labelOutline = (label: string): string | undefined =>
  Object.hasOwn(LABEL_ICONS, label) ? icons[LABEL_ICONS[label]] : undefined;
