import { format } from "../language/messages.svelte";
import type { VoyageView } from "../wire/types";

export const builtInVoyage = (words: string) => ({
  name: format(`title-voyage-${words}`),
  story: format(`voyage-${words}.story`).split("\n"),
  twist: format(`voyage-${words}.twist`),
  harder: format(`voyage-${words}.harder`),
  ending: format(`voyage-${words}.ending`),
});

export function inWords(voyage: VoyageView): VoyageView {
  if (!voyage.words) return voyage;
  const prose = builtInVoyage(voyage.words);
  return { ...voyage, ...prose, ending: voyage.stars ? prose.ending : "" };
}
