// The second tap of a double tap would land on whatever has just taken the first one's place.
const GUARD_MS = 450;
const GUARD_PX = 56;

let last: PointerEvent | undefined;
addEventListener("pointerup", (event) => (last = event), { capture: true });

/** Cover the spot that has just been tapped, for as long as a double tap takes. */
export function absorbSecondTap(): void {
  if (!last || performance.now() - last.timeStamp > GUARD_MS) return;
  const cover = document.createElement("div");
  Object.assign(cover.style, {
    position: "fixed",
    zIndex: "99",
    left: `${last.clientX - GUARD_PX / 2}px`,
    top: `${last.clientY - GUARD_PX / 2}px`,
    width: `${GUARD_PX}px`,
    height: `${GUARD_PX}px`,
  });
  document.body.append(cover);
  setTimeout(() => cover.remove(), GUARD_MS);
}
