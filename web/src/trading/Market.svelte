<!-- The offers and questions that stand in Open Trading and concern this seat. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";
  import { say, thing, who } from "../language/sentence";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import type { OfferView, Wish } from "../wire/types";
  import { bargain } from "../words/deals";
  import Goods from "./Goods.svelte";
  import { accept, answerWish, offerToAnswer } from "./offers";

  const session = getSession();
  const library = getLibrary();
  const { scene, seat, view } = $derived(session);
  const first = $derived(offerToAnswer(session));
  const offers = $derived(
    session.behind
      ? []
      : scene.offers.filter(({ terms }) => terms.to === seat || terms.by === seat),
  );
  const dismiss = (offer: OfferView) => session.move({ type: "Dismiss", offer: offer.id });

  function asking({ seat, want, selling }: Wish) {
    const kind = selling ? "selling" : library.meaning(want).kind === "card" ? "card" : "described";
    return say(`trade-wish-${kind}`, { who: who(seat), want: thing(want) });
  }
</script>

{#each offers as offer (offer.id)}
  {const { terms, usable, payment } = $derived(offer)}
  <div
    class={["offer", "panel", { first: offer === first }]}
    role="group"
    aria-label={t("trade-offer", { name: session.name(terms.by), other: session.name(terms.to) })}
  >
    <div class="sides">
      <Goods things={terms.gives} promises={terms.promises} />
      <Icon name="trade" />
      <Goods
        things={usable.length === 1 ? payment.map((id) => library.naming(id)) : terms.wants}
        promises={terms.demands}
      />
    </div>
    <p>
      <Words
        plain
        sentence={say(offer.counters ? "trade-countered" : "trade-offered", {
          who: who(terms.by),
          deal: bargain(terms),
        })}
      />
      {#if terms.to === seat && !usable.length}<span class="quiet">{t("trade-not-held")}</span>{/if}
    </p>
    {#if terms.by === seat}
      <button class="button" onclick={() => dismiss(offer)}>{t("trade-withdraw")}</button>
    {:else if offer !== first && usable.length}
      <button class="button" onclick={() => accept(session, offer)}>{t("trade-accept")}</button>
    {/if}
  </div>
{/each}
{#each scene.wishes as wish (wish.seat)}
  <div class="offer panel">
    <p><Words plain sentence={asking(wish)} /></p>
    {#if wish.seat === seat}
      <button class="button" onclick={() => session.send({ type: "Want", want: null })}>
        {t("trade-wish-withdraw")}
      </button>
    {:else if seat !== null && [seat, wish.seat].includes(view.attempter)}
      <button class="button" onclick={() => answerWish(session, library, wish)}>
        {t("trade-wish-answer")}
      </button>
    {/if}
  </div>
{/each}

<style>
  .offer {
    --width: clamp(44px, min(17cqh, 12cqw), 5.5rem);
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.4rem 0.6rem;
    font-size: clamp(0.86rem, 4cqh, 1.05rem);
    line-height: 1.1;
  }
  .first {
    border-color: var(--glow);
  }
  .sides {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
  p {
    flex: 1;
  }
</style>
