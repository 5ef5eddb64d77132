// The browser's Back closes the top dialog. One extra history entry stands for all that are open.
const closers: (() => void)[] = [];
let onExtraEntry: boolean = history.state?.dialog ?? false;

function addEntry(): void {
  if (!onExtraEntry) history.pushState({ ...history.state, dialog: true }, "");
  onExtraEntry = true;
}

addEventListener("pageshow", () => (onExtraEntry = history.state?.dialog ?? false));

addEventListener("popstate", () => {
  const left = onExtraEntry && !history.state?.dialog && !location.hash;
  onExtraEntry = history.state?.dialog ?? false;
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
