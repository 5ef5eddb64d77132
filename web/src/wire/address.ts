/** The page for a table's code or link, as people pass one on: in any case, or inside a sentence. */
export function tableAddress(text: string): string {
  const [, code, part = ""] = /\/t\/([a-z0-9]+)(\/(?:screen|replay))?/i.exec(text) ?? [
    text,
    text.replace(/[^a-z0-9]/gi, ""),
  ];
  const [secret = ""] = /#(seat|key)=[\w-]+/.exec(text) ?? [];
  return `t/${code.toUpperCase() || "-"}${part.toLowerCase()}${secret}`;
}

/** The key in this page's address, if it is a link that signs a device in. */
export const keyInAddress = () => new URLSearchParams(location.hash.slice(1)).get("key");

/** This page's path, from wherever the game is served. */
export const pagePath = () => location.pathname.slice(new URL(document.baseURI).pathname.length);

export const absolute = (path: string) => new URL(path, document.baseURI).href;

export const queried = (name: string) => new URLSearchParams(location.search).get(name);

/** Keep a choice in the page's address, so that a reload keeps it too. */
export function setQuery(name: string, value: string | null): void {
  const address = new URL(location.href);
  if (value === null) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  history.replaceState(history.state, "", address);
}
