import type { Answer, Intent } from "../wire/types";
import type { Session } from "./session.svelte";

export type QueryState = { answer: Answer | null; refusal: string };

/** The engine's answer to a question that follows a draft. The last answer stays until the next. */
export function query(session: Session, intent: () => Intent | null): QueryState {
  const result: QueryState = $state({ answer: null, refusal: "" });
  const wanted = $derived(JSON.stringify([intent(), session.scene.version]));

  $effect(() => {
    const [asked] = JSON.parse(wanted);
    let current = true;
    if (!asked) Object.assign(result, { answer: null, refusal: "" });
    else
      queueMicrotask(async () => {
        const { refusal, answer } = await session.ask(asked);
        if (current) Object.assign(result, { answer: refusal ? null : answer, refusal });
      });
    return () => (current = false);
  });
  return result;
}
