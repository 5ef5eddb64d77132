// Waiting for guests, on every page of the site. Only the tab that runs the application does it.
import { untrack } from "svelte";
import type { Connection } from "../wire/connection";
import * as api from "../wire/routes";
import { attend, type OpenInvitation } from "./host";
import { newKeys } from "./keys";
import { invitationIn } from "./links";
import { Meeting } from "./meeting";
import type { Trouble } from "./trouble";
import { noteHosted } from "./visits";

const REPORT_MS = 1000;

/** By each open invitation's secret. */
type Troubles = Record<string, Trouble | undefined>;
let troubles: Troubles = $state.raw({});

export const troubleWith = (link: string) => troubles[invitationIn(link)?.secret ?? ""];

/** The link to one of this browser's tables. From now on, its guests are waited for. */
export async function invite(code: string): Promise<string> {
  const link = await api.invite(code, await newKeys());
  noteHosted([invitationIn(link)!.secret]);
  return link;
}

export function hostWhile(running: () => unknown, application: Connection, site: string): void {
  const tabs = new BroadcastChannel(`${site}:troubles`);
  tabs.onmessage = ({ data }) => (troubles = data);
  const report = (found: Troubles) => tabs.postMessage((troubles = found));
  $effect.root(() => {
    $effect(() => (running() ? untrack(() => host(application, report)) : undefined));
  });
}

/** Returns the way to stop. */
function host(application: Connection, report: (found: Troubles) => void): () => void {
  let meetings: Record<string, Meeting> = {};

  function keepOnly(open: OpenInvitation[]): void {
    const meeting = (each: OpenInvitation) =>
      meetings[each.secret] ??
      new Meeting("host", each.secret, (line) => attend(line, each, application));
    const wanted = Object.fromEntries(open.map((each) => [each.secret, meeting(each)]));
    for (const [secret, each] of Object.entries(meetings)) if (!wanted[secret]) each.leave();
    meetings = wanted;
    if (open.length) noteHosted(Object.keys(wanted));
  }

  const socket = api.openInvitations(application);
  socket.onmessage = ({ data }) => keepOnly(JSON.parse(data));
  const reporting = setInterval(() => {
    const found = Object.entries(meetings).map(([secret, { trouble }]) => [secret, trouble]);
    if (found.length) report(Object.fromEntries(found));
  }, REPORT_MS);
  return () => {
    clearInterval(reporting);
    socket.close();
    keepOnly([]);
  };
}
