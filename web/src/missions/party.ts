import type { Session } from "../session/session.svelte";

export const membersOf = ({ view }: Session, seat: number, serials: number[]) =>
  (view.seats[seat]?.crew ?? [])
    .filter((each) => serials.includes(each.serial))
    .map(({ card, serial }) => ({ card, seat, serial }));
