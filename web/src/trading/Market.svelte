<!-- The offers and wishes that stand in Open Trading. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import Icon from "../art/Icon.svelte";
  import type { OfferView } from "../wire/types";
  import { bargain } from "../words/deals";
  import { say, thing, who } from "../words/sentence";
  import Goods from "./Goods.svelte";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";

  const session = getSession();
  const library = getLibrary();
  const { scene, seat, view } = $derived(session);
  const offers = $derived(
    scene.offers.toSorted((a, b) => Number(b.terms.to === seat) - Number(a.terms.to === seat)),
  );

  const forced = (offer: OfferView) => offer.usable.length === 1;

  function accept(offer: OfferView) {
    if (forced(offer)) void session.move({ type: "Accept", offer: offer.id, cards: offer.payment });
    else session.open({ kind: "accept", offer: offer.id });
  }
</script>

{#each offers as offer (offer.id)}
  {const { terms } = $derived(offer)}
  <div
    class={["offer panel", { yours: terms.to === seat }]}
    role="group"
    aria-label="Offer from {session.name(terms.by)} to {session.name(terms.to)}"
  >
    <div class="deal">
      <div class="sides">
        <Goods things={terms.gives} promises={terms.promises} />
        <Icon name="trade" />
        <Goods
          things={forced(offer) ? offer.payment.map((id) => library.naming(id)) : terms.wants}
          promises={terms.demands}
        />
      </div>
      <p>
        <Words
          sentence={say`${who(terms.by)} ${offer.counters ? "countered, offering" : "offered"} ${who(terms.to)} ${bargain(terms)}.`}
        />
      </p>
    </div>
    {#if terms.to === seat}
      {#if !offer.usable.length}<p class="quiet">You don’t hold what it asks for.</p>{/if}
      <div class="row">
        {#if offer.usable.length}<button class="button main" onclick={() => accept(offer)}>
            Accept
          </button>{/if}
        <button class="button" onclick={() => session.open({ kind: "trade", counter: offer })}>
          Counter
        </button>
        <button class="button" onclick={() => session.move({ type: "Dismiss", offer: offer.id })}>
          Decline
        </button>
      </div>
    {:else if terms.by === seat}
      <button class="button" onclick={() => session.move({ type: "Dismiss", offer: offer.id })}>
        Withdraw
      </button>
    {/if}
  </div>
{/each}
{#each scene.wishes as wish (wish.seat)}
  <div class="offer panel deal">
    <p><Words sentence={say`${who(wish.seat)}: “I want ${thing(wish.want)}.”`} /></p>
    {#if wish.seat === seat}
      <button class="button" onclick={() => session.send({ type: "Want", want: null })}>
        Never mind
      </button>
    {:else if seat !== null && [seat, wish.seat].includes(view.attempter)}
      <button
        class="button"
        onclick={() => session.open({ kind: "trade", to: wish.seat, want: wish.want })}
      >
        Offer one
      </button>
    {/if}
  </div>
{/each}

<style>
  .offer {
    display: grid;
    gap: 0.4rem;
    padding: 0.55rem 0.6rem;
    font-size: 0.95rem;
    line-height: 1.15;
  }
  .yours {
    border-color: var(--glow);
  }
  .deal,
  .sides {
    display: flex;
    align-items: center;
    gap: 0.3rem 0.5rem;
  }
  .deal {
    flex-wrap: wrap;
  }
  .deal p {
    flex: 1 1 8rem;
  }
  .row {
    gap: 0.3rem;
  }
  .row .button {
    flex: 1;
    padding-inline: 0.3em;
  }
</style>
