import icons from "virtual:icons";
import { ICONS, LABEL_ICONS } from "./names";

export type IconName = keyof typeof ICONS;

export const iconOutline = (name: IconName) => icons[ICONS[name]];

export const labelOutline = (label: string): string | undefined =>
  Object.hasOwn(LABEL_ICONS, label) ? icons[LABEL_ICONS[label]] : undefined;
