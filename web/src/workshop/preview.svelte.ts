// What the server makes of a card as it is typed.
import { Library } from "../cards/library";
import { post, reasonOf } from "../wire/api";
import type { CardPreview, Typing } from "../wire/types";

const PAUSE_MS = 180;

export class LivePreview {
  answer: (CardPreview & { typing: Typing }) | undefined = $state.raw();
  library: Library | undefined = $state.raw();
  trouble = $state("");

  constructor(typing: () => Typing | null) {
    const asked = $derived(JSON.stringify(typing()));
    $effect(() => {
      const question: Typing | null = JSON.parse(asked);
      let current = true;
      const timer = setTimeout(async () => {
        if (!question) return;
        try {
          const answer = await post<CardPreview>("editor/preview", question);
          const library = await Library.of(answer.catalogue);
          if (!current) return;
          [this.answer, this.library, this.trouble] = [
            { ...answer, typing: question },
            library,
            "",
          ];
        } catch (error) {
          if (current) this.trouble = reasonOf(error);
        }
      }, PAUSE_MS);
      return () => {
        current = false;
        clearTimeout(timer);
      };
    });
  }
}
