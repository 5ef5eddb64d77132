// The next scene from the last. Whatever a change does not touch is shared, so it is not redrawn.
import type { Changed, Scene } from "./types";

type Node = Record<string, unknown>;

function edited(node: unknown, path: string[], edit: (old: unknown) => unknown): unknown {
  const [key, ...rest] = path;
  if (key === undefined) return edit(node);
  const copy = (Array.isArray(node) ? [...node] : { ...(node as Node) }) as Node;
  copy[key] = edited(copy[key], rest, edit);
  return copy;
}

export function patched(scene: Scene, { set = {}, splice = {} }: Omit<Changed, "type">): Scene {
  let next: unknown = scene;
  for (const [path, value] of Object.entries(set))
    next = edited(next, path.split("."), () => value);
  for (const [path, [start, gone, ...come]] of Object.entries(splice))
    next = edited(next, path.split("."), (old) => {
      const items = [...(old as unknown[])];
      items.splice(start as number, gone as number, ...come);
      return items;
    });
  return next as Scene;
}
