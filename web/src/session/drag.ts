// Dragging a card with a mouse or a finger. A press that barely moves is left to be a tap.
const THRESHOLD_PX = 9;

type Handlers = { start(): void; end(target: string | undefined): void };

export function draggable(element: HTMLElement, handlers: Handlers): () => void {
  function press(down: PointerEvent) {
    if (down.button) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let ghost: HTMLElement | undefined;

    function follow({ clientX, clientY }: PointerEvent) {
      if (!ghost && Math.hypot(clientX - down.clientX, clientY - down.clientY) < THRESHOLD_PX)
        return;
      if (!ghost) {
        ghost = copyOf(element);
        handlers.start();
      }
      ghost.style.translate = `calc(${clientX}px - 50%) calc(${clientY}px - 60%)`;
    }

    function finish(event: PointerEvent) {
      listening.abort();
      if (!ghost) return;
      ghost.remove();
      swallowClick();
      const under =
        event.type === "pointerup" ? document.elementFromPoint(event.clientX, event.clientY) : null;
      handlers.end(under?.closest<HTMLElement>("[data-target]")?.dataset.target);
    }

    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", finish, options);
    addEventListener("pointercancel", finish, options);
  }
  element.addEventListener("pointerdown", press);
  return () => element.removeEventListener("pointerdown", press);
}

function copyOf(element: HTMLElement): HTMLElement {
  const ghost = document.createElement("div");
  ghost.className = "dragged";
  ghost.inert = true;
  ghost.style.width = `${element.offsetWidth}px`;
  ghost.append(element.querySelector(".card")!.cloneNode(true));
  return document.body.appendChild(ghost);
}

/** A drag that ends where it began would otherwise count as a tap too. */
function swallowClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}
