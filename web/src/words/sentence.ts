// English glued from fragments, until its last user has moved to `language/sentence.ts`.
import { say as message, who, type Part, type Sentence } from "../language/sentence";

export { isolated } from "../language/isolated";
export { card, joined, thing, who, type Part, type Sentence } from "../language/sentence";

export const whose = (seat = -1): Part => message("old-whose", { who: who(seat) })[0];

export function say(
  texts: TemplateStringsArray,
  ...pieces: (Part | Sentence | number)[]
): Sentence {
  const parts = (piece: Part | Sentence | number = "") =>
    typeof piece === "object" && "seat" in piece
      ? message("old-who", { who: piece })
      : [typeof piece === "number" ? String(piece) : piece].flat();
  return texts
    .flatMap((text, index) => [text, ...parts(pieces[index])])
    .filter((part) => part !== "");
}
