<!-- A Ship, and what it is good at. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { getLibrary } from "../cards/library";
  import { strengths } from "../words/ships";

  let { ship }: { ship: string } = $props();
  const library = getLibrary();
  const face = $derived(library.face(ship));
</script>

<div class="card"><Card id={ship} /></div>
<div class="words">
  <h2><bdi>{face.name}</bdi></h2>
  <p><b>{face.text}</b></p>
  <p class="quiet">{strengths(face, library.catalogue.faces).join(" ")}</p>
</div>

<style>
  .card {
    flex: none;
    width: var(--width);
  }
  .words {
    display: grid;
    flex: 1 1 8rem;
    align-content: center;
    gap: 0.3em;
    line-height: 1.12;
  }
  h2 {
    font-size: 1.25em;
  }
</style>
