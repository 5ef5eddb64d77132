<!-- One side of an offer: its cards, and its promises. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";
  import Piece from "../session/Piece.svelte";
  import type { Terms } from "../wire/types";
  import Described from "./Described.svelte";

  let { things, promises = [] }: { things: string[]; promises?: Terms["promises"] } = $props();
  const library = getLibrary();
</script>

<div class="goods">
  {#each things as description, index (index)}
    {const meaning = $derived(library.meaning(description))}
    {#if meaning.kind === "card"}
      <Piece card={meaning.card} />
    {:else}
      <span role="img" aria-label={library.words(description)}><Described {description} /></span>
    {/if}
  {/each}
  {#each promises as kind (kind)}<span class="note">
      {t("trade-iou")}<br />{t(`trade-iou-${kind}`)}
    </span>{/each}
</div>

<style>
  .goods {
    display: flex;
    align-items: center;
    gap: 0.2rem;
  }
  .note {
    padding: 0.3rem;
    background: var(--parchment);
    color: var(--ink);
    font: italic 0.8rem / 1 var(--serif);
    text-align: center;
    rotate: -5deg;
  }
</style>
