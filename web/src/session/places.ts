import type { Place } from "../wire/types";

export const placeKey = (place?: Place | null) =>
  `${place?.zone}:${place?.seat ?? -1}:${place?.crew ?? 0}`;

const SEAT_COLOURS = [
  "#f2c661",
  "#7fc4ff",
  "#ff9d8a",
  "#8fe3a8",
  "#d5aaff",
  "#ffb3de",
  "#7fe6e6",
  "#d9d9d9",
];
export const seatColour = (seat: number) => SEAT_COLOURS[seat % SEAT_COLOURS.length];
