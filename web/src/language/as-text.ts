import { piecesOf, type Sentence } from "./sentence";

/** For tests: a seat reads "#1", and a card as its id. */
export const asText = (sentence: Sentence, reader?: number) =>
  piecesOf(sentence, (seat) => (seat === reader ? "you" : "other"))
    .map(({ part }) =>
      typeof part === "string" ? part : "seat" in part ? `#${part.seat}` : Object.values(part)[0],
    )
    .join("");
