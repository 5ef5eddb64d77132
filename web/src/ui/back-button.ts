// The browser's Back closes the top dialog. One extra history entry stands for all that are open.
const closers: (() => void)[] = [];
/** Where the extra entry lies, while the browser is on it. */
let extra = extraEntry();

/** Going to another page in place, or to another part of this one, closes no dialog. */
function place(): string {
  return `${history.state?.visit}${location.hash}`;
}

function extraEntry(): string | null {
  return history.state?.dialog ? place() : null;
}

function addEntry(): void {
  if (!extra) history.pushState({ ...history.state, dialog: true }, "");
  extra = extraEntry();
}

addEventListener("pageshow", () => (extra = extraEntry()));

addEventListener("popstate", () => {
  const left = extra === place() && !history.state?.dialog;
  extra = extraEntry();
  if (!left) return;
  // With none open, the entry was left over from a dialog that was closed another way.
  if (!closers.length) return history.back();
  if (closers.length > 1) addEntry();
  closers.at(-1)?.();
});

export function closeOnBack(close: () => void): () => void {
  addEntry();
  closers.push(close);
  return () => closers.splice(closers.indexOf(close), 1);
}
