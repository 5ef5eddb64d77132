// An invitation is the first page's address, which any host serves, with all else in its fragment.
// `browser/invitations.py` writes them.
import { connection } from "../wire/connection";
import type { Scene } from "../wire/types";

/** `extra` is "&screen", or a seat's ticket. */
export type Invitation = { code: string; secret: string; extra: string };

export function invitationIn(text: string): Invitation | undefined {
  const found = /#join=([a-z0-9]{1,16})-([0-9a-f]{32})(&screen|&seat=[\w-]+)?/i.exec(text);
  if (!found) return;
  return { code: found[1].toUpperCase(), secret: found[2].toLowerCase(), extra: found[3] ?? "" };
}

export const invitationAddress = ({ code, secret, extra }: Invitation) =>
  `./#join=${code}-${secret}${extra}`;

export const pageOf = ({ code, extra }: Invitation) =>
  `t/${code}${extra === "&screen" ? "/screen" : extra.replace("&", "#")}`;

export const ticketLink = (link: string, ticket: string) =>
  link && `${link}${invitationIn(link) ? "&" : "#"}seat=${ticket}`;

/** It has the invitation in it, if the table has one, so that it can be opened on another device. */
export function screenAddress(code: string, link: string): string {
  const invitation = invitationIn(link);
  return invitation ? invitationAddress({ ...invitation, extra: "&screen" }) : `t/${code}/screen`;
}

/** So that a table's address leads to it when it is copied, or opened in another browser. */
export function showInTheAddress(link: string): void {
  if (invitationIn(link))
    history.replaceState(history.state, "", location.pathname + link.slice(link.indexOf("#")));
}

/** A guest's page needs the table to know whom to ask for its cards. */
export const cardsAddress = ({ cards, code }: Scene) =>
  `cards?sets=${cards}${connection.friend ? `&at-table=${code}` : ""}`;
