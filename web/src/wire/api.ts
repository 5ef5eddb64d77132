// What the calls in `routes.ts` are made of.
import { language, t } from "../language/messages.svelte";
import { connection } from "./connection";
import { go, whileOnPage } from "./navigation";
import { refusalText } from "./refusals";
import type { Failure, TableCode } from "./types";

/** The server has answered, and said no. Asking again will not help, unless it was only busy. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

type Query = Record<string, string | number | boolean | undefined>;

/** A flag is given by its name alone, and is left out when it is false. */
export function address(path: string, query: Query = {}): string {
  const given = Object.entries(query)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([name, value]) => [name, value === true ? "" : String(value)]);
  return `api/${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

type Sent = [method: string, address: string, body?: BodyInit, options?: RequestInit];

/** A refusal is thrown as an Error whose message is for the player. */
export async function request(...[method, address, body, options]: Sent) {
  const headers = { "accept-language": language() };
  const response = await connection
    .fetch(address, { ...options, method, body, headers })
    .catch(() => {
      throw new Error(t("refusal-unreachable"));
    });
  if (response.ok) return response;
  const { status } = response;
  const { reason }: Partial<Failure> = await response.json().catch(() => ({}));
  throw new Refusal(reason ? refusalText(reason) : t("refusal-status", { status }), status);
}

export const fetchJson = async <T>(...sent: Sent): Promise<T> => (await request(...sent)).json();

export const fetchFile = async (...sent: Sent) => (await request(...sent)).blob();

export async function fetchReported<T>(...sent: Sent) {
  const response = await request(...sent);
  const [, name] = response.headers.get("content-disposition")!.split('"');
  const report: T = JSON.parse(response.headers.get("x-report")!);
  return { name, file: await response.blob(), report };
}

export const openSocket = (address: string, through = connection) => through.socket(address);

let opening = false;

/** Have a table made, and go to it. A second press while the first is under way does nothing. */
export async function goToTable(lay: () => Promise<TableCode>): Promise<void> {
  if (opening) return;
  opening = true;
  addEventListener("pageshow", () => (opening = false), { once: true });
  const { signal } = whileOnPage();
  try {
    const { code } = await lay();
    if (!signal.aborted) go(`t/${code}`);
  } catch (error) {
    opening = false;
    throw error;
  }
}

export const reasonOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
