// What the server makes of a card as it is typed.
import { Library } from "../cards/library";
import { reasonOf } from "../wire/api";
import * as api from "../wire/routes";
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
          const answer = await api.previewCard(question);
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
