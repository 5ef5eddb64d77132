// What the web edition does in place of having a server.
import { mount, unmount, type Component } from "svelte";
import { saveFile } from "../device/files";
import { Guest } from "../friends/guest.svelte";
import { hostWhile } from "../friends/hosting.svelte";
import Joining from "../friends/Joining.svelte";
import { invitationAddress, invitationIn, pageOf } from "../friends/links";
import { accept, visitOfThisPage } from "../friends/visits";
import { t } from "../language/messages.svelte";
import Notice from "../ui/Notice.svelte";
import { absolute, pagePath, queried } from "../wire/address";
import { address, reasonOf, request } from "../wire/api";
import { connectThrough, type Connection } from "../wire/connection";
import { go, navigateInPlace } from "../wire/navigation";
import { nameOf } from "./name";
import Progress from "./Progress.svelte";
import { Tabs } from "./tabs.svelte";

const target = document.body;
let tabs: Tabs | undefined;
let guest: Guest | undefined;

const isFirstPage = () => ["", "index.html"].includes(pagePath());

export function start(App: Component): void {
  if (!isSecureContext) return void mount(Notice, { target, props: { text: t("site-insecure") } });
  // 404.html sends here whoever came to a page that has no file.
  const wanted = queried("at");
  if (wanted) history.replaceState(null, "", absolute(`./${wanted}${location.hash}`));

  let page = show(App);
  navigateInPlace(() => {
    void unmount(page);
    document.title = t("common-title");
    page = show(App);
  });
  addEventListener("hashchange", () => {
    const invitation = invitationIn(location.hash);
    if (!invitation || !isFirstPage()) return;
    history.replaceState(history.state, "", location.pathname);
    go(invitationAddress(invitation));
  });
  addEventListener("click", downloadFromTheApplication);
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

function show(App: Component): object {
  const invitation = invitationIn(location.hash);
  const visit = invitation ? accept(invitation) : visitOfThisPage();
  // Until then the address stays the first page's, which any host can serve again.
  function arrive(): void {
    if (invitation && isFirstPage())
      history.replaceState(history.state, "", absolute(pageOf(invitation)));
  }
  if (guest?.secret !== visit?.secret) {
    guest?.leave();
    guest = visit && new Guest(visit, ownIfUsedBefore);
  }
  connectThrough(guest ?? own().connection);
  if (guest) return mount(Joining, { target, props: { guest, App, arrive } });
  arrive();
  return mount(App, { target });
}

/** This browser's own application. Starting it downloads Python, which a guest does not need. */
function own(): Tabs {
  if (!tabs) {
    const started = (tabs = new Tabs());
    mount(Progress, { target, props: { tabs } });
    hostWhile(() => started.running, started.connection, nameOf(document.baseURI));
  }
  return tabs;
}

async function ownIfUsedBefore(): Promise<Connection | undefined> {
  const stores = (await indexedDB.databases?.().catch(() => [])) ?? [];
  if (tabs || stores.some(({ name }) => name === nameOf(document.baseURI))) return own().connection;
}

async function downloadFromTheApplication(event: MouseEvent): Promise<void> {
  const route = (event.target as Element).closest?.("a[download]")?.getAttribute("href");
  if (!route?.startsWith(address(""))) return;
  event.preventDefault();
  const response = await request("GET", route).catch((error) => alert(reasonOf(error)));
  if (!response) return;
  const named = /filename="(.+)"/.exec(response.headers.get("content-disposition") ?? "");
  saveFile(named?.[1] ?? route.split("/").at(-1)!, await response.blob());
}
