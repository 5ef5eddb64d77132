// What the web edition does in place of having a server.
import { mount, unmount, type Component } from "svelte";
import { saveFile } from "../device/files";
import { t } from "../language/messages.svelte";
import Notice from "../ui/Notice.svelte";
import { absolute, pagePath, queried } from "../wire/address";
import { connection, connectThrough } from "../wire/connection";
import { navigateInPlace } from "../wire/navigation";
import Progress from "./Progress.svelte";
import { Tabs } from "./tabs.svelte";

const target = document.body;

export function start(App: Component): void {
  if (!isSecureContext) return void mount(Notice, { target, props: { text: t("site-insecure") } });
  // 404.html sends here whoever came to a page that has no file.
  const wanted = queried("at");
  if (wanted) history.replaceState(null, "", absolute(`./${wanted}${location.hash}`));

  const tabs = new Tabs();
  connectThrough(tabs.connection);
  mount(Progress, { target, props: { tabs } });

  let page = mount(App, { target });
  navigateInPlace(() => {
    void unmount(page);
    document.title = t("common-title");
    page = mount(App, { target });
    // Firefox asks the player, so this waits until there is a game to keep.
    if (pagePath().startsWith("t/")) void navigator.storage?.persist?.();
  });
  addEventListener("click", downloadFromTheApplication);
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

async function downloadFromTheApplication(event: MouseEvent): Promise<void> {
  const address = (event.target as Element).closest?.("a[download]")?.getAttribute("href");
  if (!address?.startsWith("api/")) return;
  event.preventDefault();
  const response = await connection.fetch(address);
  const named = /filename="(.+)"/.exec(response.headers.get("content-disposition") ?? "");
  if (response.ok) saveFile(named?.[1] ?? address.split("/").at(-1)!, await response.blob());
}
