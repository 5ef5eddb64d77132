import icons from "virtual:icons";
import { DRAWN } from "./drawn";
import { ICONS, LABEL_ICONS } from "./names";

const OUTLINES = {
  ...Object.fromEntries(Object.entries(ICONS).map(([name, icon]) => [name, icons[icon]])),
  ...DRAWN,
};

export type IconName = keyof typeof ICONS | keyof typeof DRAWN;

export const iconOutline = (name: IconName) => (OUTLINES as Record<IconName, string>)[name];

export const labelOutline = (label: string): string | undefined =>
  Object.hasOwn(LABEL_ICONS, label) ? icons[LABEL_ICONS[label]] : undefined;
