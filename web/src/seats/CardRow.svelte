<script lang="ts">
  import Piece from "../session/Piece.svelte";
  import type { Place } from "../wire/types";

  let { title, cards, place }: { title: string; cards: string[]; place: Place } = $props();
</script>

{#if cards.length}
  <h3>{title}</h3>
  <div class="row">
    {#each cards as card, index (index)}<Piece {card} {place} />{/each}
  </div>
{/if}

<style>
  .row {
    --width: clamp(4.5rem, 20vw, 7.1rem);
  }
</style>
