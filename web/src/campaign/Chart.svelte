<!-- The map of the Multiverse: a world for each voyage, and the course from one to the next. -->
<script lang="ts">
  import { FACTION_HUES } from "../art/design";
  import Icon from "../art/Icon.svelte";
  import { stars } from "../art/scatter";
  import { t } from "../language/messages.svelte";
  import type { VoyageView } from "../wire/types";

  type Props = { voyages: VoyageView[]; next?: VoyageView; onpick: (voyage: VoyageView) => void };
  let { voyages, next, onpick }: Props = $props();
</script>

<div class="chart panel">
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path class="stars" d={stars("multiverse", 90, 100, 100)} />
    {#each voyages.slice(1) as { id, place: [x, y] }, index (id)}
      {const from = $derived(voyages[index])}
      <line class={{ sailed: from.stars }} x1={from.place[0]} y1={from.place[1]} x2={x} y2={y} />
    {/each}
  </svg>
  <ol aria-label={t("campaign-voyages")}>
    {#each voyages as voyage, index (voyage.id)}
      <li style:left="{voyage.place[0]}%" style:top="{voyage.place[1]}%">
        <button
          class={{ won: voyage.stars, next: voyage === next }}
          style:--hue={FACTION_HUES[index % FACTION_HUES.length]}
          aria-label={t("campaign-world", {
            number: index + 1,
            voyage: voyage.name,
            stars: voyage.stars,
          })}
          onclick={() => onpick(voyage)}
        >
          {#if voyage === next}<Icon name="ship" />{:else}{index + 1}{/if}
        </button>
        <span class="earned" aria-hidden="true">{"★".repeat(voyage.stars)}</span>
        <span class="name" aria-hidden="true">{voyage.name}</span>
      </li>
    {/each}
  </ol>
</div>

<style>
  .chart {
    position: relative;
    height: clamp(26rem, 68dvh, 44rem);
    background:
      radial-gradient(circle at 85% 12%, #6b451c88, transparent 30%),
      radial-gradient(circle at 25% 38%, #1d5a3866, transparent 25%),
      radial-gradient(circle at 80% 72%, #43226688, transparent 35%), var(--deck);
    container-type: inline-size;
  }
  svg {
    width: 100%;
    height: 100%;
    stroke-linecap: round;
  }
  svg * {
    vector-effect: non-scaling-stroke;
  }
  .stars {
    stroke: #fff8;
    stroke-width: 2;
  }
  line {
    stroke: var(--brass-deep);
    stroke-dasharray: 2 7;
    stroke-width: 2;
  }
  .sailed {
    stroke: var(--brass);
    stroke-dasharray: none;
  }
  li {
    position: absolute;
    translate: -50% -50%;
  }
  button {
    display: grid;
    width: 44px;
    height: 44px;
    border: 2px solid var(--brass-deep);
    border-radius: 50%;
    background: color-mix(in srgb, var(--hue) 65%, #000);
    box-shadow: inset -6px -6px 10px #0008;
    color: #fff;
    font-size: 1.2rem;
    font-weight: 700;
    place-items: center;
  }
  .won {
    border-color: var(--brass);
  }
  .next {
    box-shadow: var(--lit);
  }
  span {
    position: absolute;
    left: 50%;
    line-height: 1;
    text-align: center;
    text-shadow: 0 1px 3px #000;
    translate: -50%;
    pointer-events: none;
  }
  .earned {
    bottom: 96%;
    color: var(--brass);
    white-space: nowrap;
  }
  .name {
    display: none;
    top: 104%;
    width: 7.5rem;
    font-size: 0.9rem;
  }
  @container (width > 40rem) {
    .name {
      display: block;
    }
  }
</style>
