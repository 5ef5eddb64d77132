<!-- The two sides of a trade. Cards come onto this seat's side from the hand, and a tap takes one back. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../art/Icon.svelte";
  import Card from "../cards/Card.svelte";
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";
  import { removeFromDraft } from "../session/gestures";
  import { getSession } from "../session/session.svelte";
  import { getVerdict } from "../session/verdict.svelte";

  type Props = {
    cards: string[];
    empty: string;
    under?: Snippet<[number]>;
    theirs: Snippet;
    children?: Snippet;
  };
  let { cards, empty, under, theirs, children }: Props = $props();
  const session = getSession();
  const library = getLibrary();
  const verdict = getVerdict();
</script>

<section class="tray" aria-label={t("trade-tray")}>
  <div class="sides">
    <div class="side" role="group" aria-label={t("trade-you-give")}>
      <h2>{t("trade-you-give")}</h2>
      <div class="cards">
        {#each cards as card, index (index)}
          <div class="slot">
            <button data-card={card} onclick={() => removeFromDraft(session, index)}>
              <span class="unseen">{t("trade-take-back", { card: library.name(card) })}</span><span
                aria-hidden="true"
              >
                <Card id={card} />
              </span>
            </button>
            {@render under?.(index)}
          </div>
        {:else}
          <p class="quiet">{empty}</p>
        {/each}
      </div>
    </div>
    <Icon name="trade" />
    <div class="side" role="group" aria-label={t("trade-you-get")}>
      <h2>{t("trade-you-get")}</h2>
      <div class="cards">{@render theirs()}</div>
    </div>
  </div>
  {#if verdict.refusal}<p class="bad" aria-live="polite">{verdict.refusal}</p>{/if}
  {@render children?.()}
</section>

<style>
  .tray {
    --width: clamp(44px, min(23cqh, 13.5cqw), 7.2rem);
    display: grid;
    gap: 0.3rem;
    width: min(100cqw - 0.8rem, 60rem);
    text-align: center;
  }
  .sides {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: 0.3rem;
  }
  .side {
    display: grid;
    grid-template-rows: auto 1fr;
    align-self: stretch;
    padding: 0.15rem 0.15rem 0.3rem;
    border: 2px dashed var(--brass-deep);
    border-radius: 10px;
    background: #0e1830;
  }
  h2 {
    font-size: clamp(0.85rem, 4.6cqh, 1.2rem);
  }
  .cards {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2rem;
    min-height: calc(var(--width) * 1.4);
  }
  .slot {
    display: grid;
    justify-items: center;
    min-width: 0;
  }
  .slot > button:first-child {
    width: var(--width);
  }
  p {
    font-size: 0.92rem;
    line-height: 1.1;
  }
</style>
