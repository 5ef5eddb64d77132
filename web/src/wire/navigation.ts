// Going from page to page. With a server the browser does it. The web edition does it in place,
// because its worker and its connections to friends would end with the document.
import { absolute } from "./address";

let showPage: (() => void) | undefined;
let life = new AbortController();
/** Tells a page's entries in the history from the next page's, whatever it does to its address. */
let visit: number | undefined;
/** How far each page was scrolled when it was left. */
const scrolled = new Map<number | undefined, number>();

/** Options for a listener that ends with this page. */
export const whileOnPage = () => ({ signal: life.signal });

export function go(path: string): void {
  if (!showPage) return location.assign(path);
  const again = absolute(path) === location.href;
  history[again ? "replaceState" : "pushState"]({ visit: Math.random() }, "", absolute(path));
  turnPage();
}

function turnPage(): void {
  scrolled.set(visit, scrollY);
  visit = history.state?.visit;
  dispatchEvent(new Event("pagehide"));
  life.abort();
  life = new AbortController();
  dispatchEvent(new Event("pageshow"));
  showPage?.();
  scrollTo(0, 0);
  arrive(scrolled.get(visit) ?? 0);
}

/** What a browser does for a new document. The page comes in parts, and its reader may not wait. */
function arrive(top: number): void {
  let heading: HTMLElement | null = null;
  const watcher = new MutationObserver(check);
  function check() {
    if (!heading && (heading = document.querySelector("h1"))) {
      heading.tabIndex = -1;
      if (document.activeElement === document.body) heading.focus({ preventScroll: true });
    }
    if (top) scrollTo(0, top);
    if (heading && scrollY + 1 >= top) watcher.disconnect();
  }
  watcher.observe(document.body, { childList: true, subtree: true });
  for (const event of ["pagehide", "pointerdown", "keydown", "wheel"])
    addEventListener(event, () => watcher.disconnect(), whileOnPage());
  check();
}

export function navigateInPlace(show: () => void): void {
  showPage = show;
  visit = history.state?.visit ?? Math.random();
  history.replaceState({ ...history.state, visit }, "");
  addEventListener("popstate", () => {
    // The browser makes an entry with no state for a link within the page.
    if (!history.state) history.replaceState({ visit }, "");
    else if (history.state.visit !== visit) turnPage();
  });
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a");
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || !isToAnotherPage(link)) return;
    event.preventDefault();
    go(link.href);
  });
}

function isToAnotherPage(link: HTMLAnchorElement): boolean {
  const within = link.hash && link.pathname + link.search === location.pathname + location.search;
  const isFile = link.hasAttribute("download") || /\.\w+$/.test(link.pathname);
  return link.href.startsWith(document.baseURI) && !link.target && !within && !isFile;
}
