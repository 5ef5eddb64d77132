<!-- The card under the mouse, at reading size. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { getSession } from "../session/session.svelte";

  const session = getSession();
  const { hovered, held, sheets } = $derived(session);
</script>

{#if hovered && hovered.place?.zone !== "missions" && !held && !sheets.length}
  <div class="peek"><Card id={hovered.card} /></div>
{/if}

<style>
  .peek {
    position: absolute;
    right: 0.6rem;
    bottom: 0.4rem;
    z-index: 5;
    display: none;
    width: 13.5rem;
    filter: drop-shadow(0 4px 14px #000);
    pointer-events: none;
    animation: appear 0.1s 0.35s backwards;
  }
  @media (min-width: 60rem) and (min-height: 40rem) {
    .peek {
      display: block;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
