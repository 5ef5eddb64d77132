<script lang="ts">
  import Card from "../cards/Card.svelte";
  import CardBack from "../cards/CardBack.svelte";
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";

  const session = getSession();
</script>

<div class="piles">
  {#each session.view.piles as { deck, owner, cards, discards }, pile (pile)}
    {const name = $derived(owner === null ? t(`common-deck-${deck}`) : session.name(owner))}
    <button onclick={() => session.open({ kind: "pile", pile })}>
      <span class="card" data-place="deck:{owner ?? deck}"><CardBack {deck} /></span>
      <span class="card discards" data-place="discard:{owner ?? deck}">
        {#if discards.length}<Card id={discards[0]} />{/if}
      </span>
      <span class="unseen">
        {t("seat-pile-summary", { deck, cards, discards: discards.length })}
      </span><span class="caption" aria-hidden="true">{name} {cards}</span>
    </button>
  {/each}
</div>

<style>
  .piles {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.7rem;
  }
  button {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.15rem 0.3rem;
  }
  .card {
    width: 3rem;
  }
  .discards {
    aspect-ratio: 63 / 88;
    border-radius: 5px;
    outline: 1px dashed #55648a;
    outline-offset: -1px;
  }
  .caption {
    grid-column: span 2;
    max-width: 7rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    color: var(--mist);
    font: 0.9rem var(--display);
    text-align: center;
  }
</style>
