// Lists a page's bare English and clipped text, as [fault, where, text].
async ({ tag, names, shortened, smallCard }) => {
  const faults = [];
  const root = document.documentElement;
  if (root.lang !== tag) throw new Error(`The page's language is ${root.lang}`);
  await document.fonts.ready;
  const step = (it) =>
    [it.localName, ...[...it.classList].filter((name) => !name.startsWith("svelte-"))].join(".");
  const report = (fault, it, text) =>
    faults.push([fault, [it.parentElement ?? it, it].map(step).join(" > "), text.trim()]);

  function checkWords(it, text) {
    if (it.closest("[lang]").lang === "en" || !it.translate) return;
    if (/[A-Za-z]/.test(text.replace(new RegExp(names, "g"), ""))) report("bare", it, text);
  }

  /** Whether something between this text and the screen's edge hides a part of it. */
  function isCut(element, { left, right, top, bottom, height }) {
    // A line's rectangle is taller than its letters.
    [top, bottom] = [top + height / 4, bottom - height / 4];
    for (let it = element; it !== root; it = it.parentElement) {
      const style = getComputedStyle(it);
      if (["inline", "contents"].includes(style.display)) continue;
      const box = it.getBoundingClientRect();
      const [outAcross, outDown] = [
        left < box.left - 1 || right > box.right + 1,
        top < box.top - 1 || bottom > box.bottom + 1,
      ];
      if (/auto|scroll/.test(style.overflowX)) [left, right] = [box.left, box.right];
      else if (outAcross && (style.overflowX !== "visible" || it.matches(".button"))) return true;
      if (/auto|scroll/.test(style.overflowY)) [top, bottom] = [box.top, box.bottom];
      else if (outDown && (style.overflowY !== "visible" || it.matches(".button"))) return true;
      if (style.position === "fixed") break;
    }
    const [above, below] = [top + scrollY < -1, bottom + scrollY > root.scrollHeight + 1];
    return left < -1 || right > root.clientWidth + 1 || above || below;
  }

  const isOnlySpoken = (it) =>
    it && (getComputedStyle(it).clipPath === "inset(50%)" || isOnlySpoken(it.parentElement));
  const canClip = (it) =>
    it.checkVisibility({ visibilityProperty: true }) &&
    !isOnlySpoken(it) &&
    !it.closest(shortened) &&
    !(it.closest(".card > .face")?.offsetWidth < smallCard);

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode());) {
    const it = node.parentElement;
    if (!node.data.trim() || it.closest("noscript, style, script, textarea")) continue;
    checkWords(it, node.data);
    if (!canClip(it)) continue;
    const range = new Range();
    range.selectNode(node);
    const lines = [...range.getClientRects()].filter((line) => line.width);
    if (lines.some((line) => isCut(it, line))) report("clipped", it, node.data);
    if (lines.length > 2 && lines.length > node.length / 3) report("squeezed", it, node.data);
  }

  for (const name of ["aria-label", "aria-valuetext", "alt", "title", "placeholder", "label"])
    for (const it of document.querySelectorAll(`[${name}]`)) checkWords(it, it.getAttribute(name));
  checkWords(root, document.title);

  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const it of [...document.querySelectorAll("select, input[placeholder]")].filter(canClip)) {
    const text = it.placeholder ?? it.selectedOptions[0]?.text ?? "";
    const style = getComputedStyle(it);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = it.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    if (pen.measureText(text).width > room + 1) report("clipped", it, text);
  }

  for (const it of [root, ...document.querySelectorAll("dialog, dialog > *")])
    if (it.scrollWidth > it.clientWidth + 1) report("scrolls sideways", it, "");
  return faults;
};
