import type { Preview } from "../wire/types";
import type { Session } from "./session.svelte";

export type Verdict = { legal: boolean; refusal: string; odds: number | null };

/** The engine's verdict on a move as it is being put together. */
export function preview(session: Session, move: () => Preview["move"] | null): Verdict {
  const verdict: Verdict = $state({ legal: false, refusal: "", odds: null });
  const wanted = $derived(JSON.stringify([move(), session.scene.version]));
  $effect(() => {
    const [asked] = JSON.parse(wanted);
    let current = true;
    verdict.legal = false;
    if (!asked) verdict.refusal = "";
    else
      queueMicrotask(async () => {
        const { refusal, answer } = await session.ask({ type: "Preview", move: asked });
        if (current)
          Object.assign(verdict, {
            legal: !refusal,
            refusal: refusal ?? "",
            odds: answer.odds ?? null,
          });
      });
    return () => (current = false);
  });
  return verdict;
}
