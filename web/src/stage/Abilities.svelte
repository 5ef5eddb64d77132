<!-- Cards that offer a choice, each with its answers beside it; and cards that are being shown. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";
  import type { Choice } from "../wire/types";

  let { offers, shown }: { offers: Choice[]; shown: string[] } = $props();
  const session = getSession();
  const library = getLibrary();
  const cardOf = ({ action }: Choice) => action.card ?? session.prompt?.question.card ?? "";
</script>

<div
  class="abilities"
  role="group"
  aria-label={t(shown.length ? "stage-you-see" : "stage-choose-one")}
>
  {#each new Set(offers.map(cardOf)) as card (card)}
    <div class="ability">
      <div class="one"><Card id={card} /></div>
      <div class="stack">
        {#each offers.filter((each) => cardOf(each) === card) as offer, at (at)}
          <button class="button main" onclick={() => session.act(offer.action)}>
            {library.offer(offer)}
          </button>
        {/each}
      </div>
    </div>
  {/each}
  {#each shown as card, at (at)}
    <button class="one" onclick={() => session.open({ kind: "card", card })}>
      <span class="unseen">{library.name(card)}</span><Card id={card} />
    </button>
  {/each}
</div>

<style>
  .abilities,
  .ability {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
  }
  .abilities {
    flex-wrap: wrap;
  }
  .one {
    flex: none;
    width: clamp(7.1rem, min(55cqh, 42cqw), 12.5rem);
  }
  .stack {
    gap: 0.5rem;
    max-width: 20rem;
  }
  .button {
    height: auto;
    padding-block: 0.4rem;
    white-space: normal;
  }
</style>
