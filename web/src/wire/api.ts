import { absolute } from "./address";
import type { NewTable } from "./types";

/** Fetch JSON. A refusal is thrown as an Error that carries the server's own words. */
export async function api<T>(
  path: string,
  body?: BodyInit,
  method = body ? "POST" : "GET",
): Promise<T> {
  const response = await fetch(`api/${path}`, { method, body }).catch(() => {
    throw new Error("The server can't be reached. Check your connection, then try again.");
  });
  const document = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(document.error ?? `The server answered ${response.status}.`);
  return document;
}

export const openSocket = (path: string) =>
  new WebSocket(absolute(`api/${path}`).replace(/^http/, "ws"));

let opening = false;
addEventListener("pageshow", () => (opening = false));

/** Make a table and go to it. A second press while the first is under way does nothing. */
export async function openTable(wanted: Partial<NewTable>): Promise<void> {
  if (opening) return;
  opening = true;
  try {
    const { code } = await api<{ code: string }>("tables", JSON.stringify(wanted));
    location.assign(`t/${code}`);
  } catch (error) {
    opening = false;
    throw error;
  }
}

export const reasonOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
