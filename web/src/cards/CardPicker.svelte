<!-- Cards to switch on and off. `picked` holds their places in `cards`. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { describe } from "../words/cards";
  import Card from "./Card.svelte";
  import { getLibrary } from "./library";

  type Props = {
    legend: string;
    cards: { card: string; keywords?: string[] }[];
    picked: number[];
    most?: number;
  };
  let { legend, cards, picked = $bindable(), most = Infinity }: Props = $props();
  const library = getLibrary();

  function toggle(index: number) {
    const others = picked.filter((each) => each !== index);
    picked = others.length < picked.length ? others : [...others, index].slice(-most);
  }
</script>

<fieldset>
  <legend>{legend}</legend>
  <div class="cards">
    {#each cards as { card, keywords }, index (index)}
      {const face = $derived(library.face(card))}
      <button aria-pressed={picked.includes(index)} title={face.text} onclick={() => toggle(index)}>
        <span class="unseen">{describe(face, keywords ?? library.labels(face))}</span><Card
          id={card}
          {keywords}
        />
        {#if picked.includes(index)}<span class="tick"><Icon name="tick" /></span>{/if}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(4.5rem, 19vw, 7.1rem), 1fr));
    gap: 0.5rem;
  }
  button {
    border-radius: 6px;
    transition: translate 0.12s;
  }
  [aria-pressed="true"] {
    box-shadow: var(--lit);
    translate: 0 -3px;
  }
  .tick {
    position: absolute;
    top: 32%;
    right: -4px;
    display: flex;
    padding: 4px;
    border-radius: 50%;
    background: var(--glow);
    color: var(--night);
    font-size: 0.8rem;
  }
</style>
