<!-- Offers that are ready made. A press on a rival's name sends one. -->
<script lang="ts">
  import Label from "../cards/Label.svelte";
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import { newTrade, propose } from "../session/drafts";
  import { getSession } from "../session/session.svelte";
  import Marked from "../ui/Marked.svelte";
  import type { Offer } from "../wire/types";

  const session = getSession();
  const library = getLibrary();
  const offers = $derived((session.prompt && session.guide?.ideas) || []);
  const bargainOf = ({ cards, terms }: Offer) => `${cards[0]} ${terms.wants[0]}`;
  const bargains = $derived([...new Set(offers.map(bargainOf))]);

  function send({ cards, terms: { to, gives, wants } }: Offer) {
    void session.move(propose(newTrade(to, { cards, gives, wants })));
  }
</script>

{#if offers.length}
  <div class="ideas scrolls" role="group" aria-label={t("trade-ideas")}>
    {#each bargains as bargain (bargain)}
      {const alike = $derived(offers.filter((offer) => bargainOf(offer) === bargain))}
      {const name = $derived(library.name(alike[0].cards[0]))}
      {const [description] = $derived(alike[0].terms.wants)}
      {const meaning = $derived(library.meaning(description))}
      {const wanted = $derived(library.words(description))}
      <div class="idea">
        <p aria-hidden="true">
          <b>
            <Marked sentence={say("trade-idea-get", { want: wanted })}>
              {#snippet want(text: string)}
                {#if meaning.kind === "keyword"}<Label
                    label={meaning.keyword}
                    named
                  />{:else}{text}{/if}
              {/snippet}
            </Marked>
          </b>
          <span class="quiet">{t("trade-idea-give", { card: name })}</span>
        </p>
        {#each alike as offer (offer.terms.to)}
          {const rival = $derived(session.name(offer.terms.to))}
          <button
            class="button"
            aria-label={t("trade-idea-ask.spoken", { name: rival, want: wanted, card: name })}
            data-offer="{offer.terms.to} {bargain}"
            onclick={() => send(offer)}
          >
            <span>{t("trade-idea-ask", { name: rival })}</span>
          </button>
        {/each}
      </div>
    {/each}
  </div>
{/if}

<style>
  .ideas {
    display: flex;
    justify-content: safe center;
    gap: 1.4rem;
    padding: 0.1rem 0.5rem;
    overflow-y: hidden;
    border-top: 1px solid var(--rule);
    background: #0d1528;
    font-size: 0.9rem;
  }
  .idea {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.25rem;
  }
  p {
    display: grid;
    margin-right: 0.2rem;
    line-height: 1.1;
  }
  b {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .button {
    padding-inline: 0.5em;
    font-weight: 400;
  }
  /* The Missions need the room more. The tray can make any of these offers. */
  @container stage (height < 13rem) {
    .ideas {
      display: none;
    }
  }
</style>
