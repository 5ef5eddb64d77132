// Edits that the server has yet to store, kept in this browser. Each page keeps its own, so that
// no tab's save can empty another's.
import type { Edit } from "../wire/types";

const keyOf = (document: string) => `twisted-skies:unsaved:${document}`;

export const randomKey = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** False if this browser's storage is blocked or full. */
export function backUp(document: string, editor: string, edit: Edit | null): boolean {
  const key = `${keyOf(document)}:${editor}`;
  try {
    if (edit) localStorage.setItem(key, JSON.stringify(edit));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

export type Leftover = { edit: Edit; forget: () => void };

/** What other pages have left unsaved. One that is still open may go on to write more. */
export function leftovers(document: string): Leftover[] {
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(keyOf(document)))
      .map(([key, text]) => ({
        edit: JSON.parse(text),
        forget: () => void (localStorage.getItem(key) === text && localStorage.removeItem(key)),
      }))
      .filter(({ edit }) => edit);
  } catch {
    return [];
  }
}

/** For a request that outlives its page. If it fails, the backup is sent at the next visit. */
export const ON_LEAVING: RequestInit = { keepalive: true };
