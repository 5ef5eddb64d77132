// A page that is left open while the server is upgraded reloads itself.

const RELOADED_FOR = "twisted-skies:reloaded-for";

/** Only once for each cause, so that servers of two releases behind one address make no loop. */
export function reloadOnce(cause: string): void {
  if (history.state?.[RELOADED_FOR] === cause) return;
  history.replaceState({ ...history.state, [RELOADED_FOR]: cause }, "");
  location.reload();
}

/** `client` is the script that the server's pages start from. */
export function reloadIfOutdated(client: string): void {
  const current = [...document.scripts].some((script) => script.src.endsWith(client));
  if (!current) reloadOnce(client);
}
