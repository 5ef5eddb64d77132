// The friends' tables that this browser has been to, and the token that holds its seat at each.
import { stored } from "../device/stored.svelte";
import { pagePath, queried } from "../wire/address";
import { hex } from "./keys";
import type { Invitation } from "./links";

export type Visit = {
  secret: string;
  /** Each invitation has its own, so a host learns nothing that another host would accept. */
  token: string;
  /** The latest is last. With none, the visit is off the list, but its link still finds the seat. */
  tables: string[];
  names: string[];
  over: boolean;
  /** In seconds since 1970. */
  seen: number;
};
/** `hosted` has the secrets of this browser's own invitations. Both lists have the latest first. */
type Kept = { format: 1; visits: Visit[]; hosted: string[] };

const MOST = 200;
const NAME = "friends";
const kept = stored<Kept>(NAME, { format: 1, visits: [], hosted: [] });
/** Read afresh each time, since another tab may have written it. */
const read = () => (isUnstored ? kept.value : stored(NAME, kept.value).value);
let isUnstored = false;

/** If the store is full, what this page remembers is newer than what is stored. */
function keep(next: Kept): void {
  kept.value = next;
  isUnstored = JSON.stringify(stored(NAME, next).value) !== JSON.stringify(next);
}

export const visits = () => read().visits.filter(({ tables }) => tables.length);

export function update(secret: string, change: (visit: Visit) => Partial<Visit>): void {
  const all = read();
  const visit = all.visits.find((each) => each.secret === secret) ?? {
    secret,
    token: hex(crypto.getRandomValues(new Uint8Array(16))),
    tables: [],
    names: [],
    over: false,
    seen: 0,
  };
  const changed = { ...visit, seen: Date.now() / 1000, ...change(visit) };
  const others = all.visits.filter((each) => each !== visit);
  keep({ ...all, visits: [changed, ...others].slice(0, MOST) });
}

export const withTables = ({ tables }: Visit, ...codes: string[]) =>
  [...new Set([...tables, ...codes.filter(Boolean)])].slice(-MOST);

/** Those to the same table under other invitations, from before its host moved it in a file. */
export const earlierVisits = ({ secret, tables }: Visit) =>
  read().visits.filter(
    (each) => each.secret !== secret && each.tables.some((code) => tables.includes(code)),
  );

/** A host who opens their own link is not a guest. */
export function accept({ code, secret }: Invitation): Visit | undefined {
  if (read().hosted.includes(secret)) return;
  update(secret, (visit) => ({ tables: withTables(visit, code) }));
  return visits().find((each) => each.secret === secret);
}

export function noteHosted(secrets: string[]): void {
  const all = read();
  keep({
    ...all,
    visits: all.visits.filter(({ secret }) => !secrets.includes(secret)),
    hosted: [...new Set([...secrets, ...all.hosted])].slice(0, MOST),
  });
}

export function visitOfThisPage(): Visit | undefined {
  const code = /^t\/(\w+)/i.exec(pagePath())?.[1].toUpperCase() ?? queried("at-table");
  return code ? visits().find(({ tables }) => tables.includes(code)) : undefined;
}
