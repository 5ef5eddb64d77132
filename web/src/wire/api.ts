import { absolute } from "./address";
import type { NewTable } from "./types";

/** The server has answered, and said no. Asking again will not help, unless it was only busy. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

async function request(path: string, body: BodyInit | undefined, method: string) {
  const response = await fetch(`api/${path}`, { method, body }).catch(() => {
    throw new Error("The server can't be reached. Check your connection, then try again.");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new Refusal(error ?? `The server answered ${response.status}.`, response.status);
}

/** Fetch JSON. A refusal is thrown as an Error that carries the server's own words. */
export async function api<T>(
  path: string,
  body?: BodyInit,
  method = body ? "POST" : "GET",
): Promise<T> {
  return (await request(path, body, method)).json();
}

export const post = <T>(path: string, document: object = {}, method = "POST") =>
  api<T>(path, JSON.stringify(document), method);

export const fetchFile = async (path: string, document: object) =>
  (await request(path, JSON.stringify(document), "POST")).blob();

export const openSocket = (path: string) =>
  new WebSocket(absolute(`api/${path}`).replace(/^http/, "ws"));

let opening = false;
addEventListener("pageshow", () => (opening = false));

/** Have a table made, and go to it. A second press while the first is under way does nothing. */
export async function goToTable(path: string, wanted: object): Promise<void> {
  if (opening) return;
  opening = true;
  try {
    const { code } = await post<{ code: string }>(path, wanted);
    location.assign(`t/${code}`);
  } catch (error) {
    opening = false;
    throw error;
  }
}

export const openTable = (wanted: Partial<NewTable>) => goToTable("tables", wanted);

export const reasonOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
