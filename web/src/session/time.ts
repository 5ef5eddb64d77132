import { createSubscriber } from "svelte/reactivity";
import type { Session } from "./session.svelte";

const tick = createSubscriber((update) => {
  const ticker = setInterval(update, 250);
  return () => clearInterval(ticker);
});

/** Whole seconds until a time on the server's clock. Whatever reads it follows as it runs down. */
export function secondsUntil({ skew }: Session, deadline: number): number {
  tick();
  return Math.max(Math.ceil(deadline - skew - performance.now() / 1000), 0);
}
