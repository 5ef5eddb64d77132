<!-- One side of an offer: cards shown, described or face down, and promises. -->
<script lang="ts">
  import CardBack from "../cards/CardBack.svelte";
  import Label from "../cards/Label.svelte";
  import { getLibrary } from "../cards/library";
  import type { Terms } from "../wire/types";
  import Piece from "../session/Piece.svelte";

  let { things, promises }: { things: string[]; promises: Terms["promises"] } = $props();
  const library = getLibrary();
</script>

<div class="goods">
  {#each things as said, index (index)}
    {const meaning = $derived(library.meaning(said))}
    {#if meaning.kind === "card"}
      <Piece card={meaning.card} />
    {:else}
      <span class="hidden" role="img" aria-label={library.words(said)}>
        <CardBack
          deck={meaning.kind === "type" && meaning.type === "interrupt" ? "catalyst" : "manifest"}
        />
        {#if meaning.kind === "keyword"}<span class="tag">
            <Label label={meaning.keyword} />
          </span>{/if}
      </span>
    {/if}
  {/each}
  {#each promises as kind (kind)}<span class="note">I.O.U.<br />{kind}</span>{/each}
</div>

<style>
  .goods {
    --width: 2.8rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 3px;
  }
  .hidden {
    position: relative;
    width: var(--width);
  }
  .tag {
    position: absolute;
    inset: 26% 12%;
    display: grid;
    border-radius: 50%;
    background: var(--parchment);
    color: var(--ink);
    font-size: 1.3rem;
    place-items: center;
  }
  .note {
    padding: 0.3rem 0.2rem;
    background: var(--parchment);
    color: var(--ink);
    font: italic 0.8rem/1 var(--serif);
    rotate: -4deg;
    text-align: center;
  }
</style>
