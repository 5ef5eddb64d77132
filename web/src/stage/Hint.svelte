<!-- The advice that was asked for, in terms of the controls that are on screen now. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import { labelOf, offersEndTurn } from "../session/answers";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import type { Advice, Place } from "../wire/types";
  import { adviceText } from "../words/hints";

  let { advice }: { advice: Advice } = $props();
  const session = getSession();
  const library = getLibrary();

  function bearerOf({ zone, seat = -1, crew }: Place): string | undefined {
    const cards = session.view.seats[seat];
    if (zone === "ship_tech") return cards.ship;
    return zone === "tech" ? cards.crew.find((each) => each.serial === crew)?.card : undefined;
  }

  const sentence = $derived(
    adviceText(advice, {
      topic: session.topic,
      draft: session.draft,
      endsTurn: offersEndTurn(session),
      labelOf: (action) => labelOf(session, library, action),
      bearerOf,
    }),
  );
</script>

<div class="advice panel">
  <p role="alert"><Words sentence={say("hint-advice", { advice: sentence })} /></p>
  <button class="button plain" aria-label={t("hint-hide")} onclick={() => (session.hint = null)}>
    <Icon name="close" />
  </button>
</div>

<style>
  .advice {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    border-color: var(--glow);
    line-height: 1.15;
  }
  p {
    padding: 0.4rem 0 0.4rem 0.7rem;
  }
  button {
    font-size: 0.7rem;
  }
</style>
