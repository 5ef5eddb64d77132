import type { Session } from "../session/session.svelte";
import type { CrewView } from "../wire/types";

export function readyCrew({ view, seat }: Session): CrewView[] {
  return view.seats[seat ?? 0].crew.filter((member) => !member.exhausted);
}

export function placesOf(crew: CrewView[], serials: number[]): number[] {
  return crew.flatMap((member, index) => (serials.includes(member.serial) ? [index] : []));
}
