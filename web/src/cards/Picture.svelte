<!-- A card's picture: its own sky, a frame whose shape tells its type, and its emblem. -->
<script lang="ts">
  import { BLUEPRINT, FRAMES, RAYS } from "../art/design";
  import { clouds, scatter, stars, toothed } from "../art/scatter";
  import { showing } from "../wire/connection";
  import * as api from "../wire/routes";
  import type { Face } from "../wire/types";
  import { getLibrary } from "./library";

  let { face, upright = false }: { face: Face; upright?: boolean } = $props();
  const library = getLibrary();

  const outdoors = $derived(["ship", "mission", "crew"].includes(face.type));
  const emperor = $derived(library.catalogue.emperors.includes(face.id));
  // A game from another server names pictures that are not on this one.
  let missing = $state("");
  const picture = $derived(/^[0-9a-f]{32}\.jpg$/.test(face.picture ?? "") ? face.picture : "");
  const moon = $derived.by(() => {
    const next = scatter(`moon${face.id}`);
    return {
      x: 86 + next() * 12,
      y: 9 + next() * 16,
      r: 4 + next() * 5,
    };
  });
</script>

{#if picture && picture !== missing}
  <img
    {@attach showing(api.picture(picture))}
    alt=""
    loading="lazy"
    draggable="false"
    onerror={() => (missing = picture)}
  />
{:else}
  <svg
    viewBox={upright ? "21 -29 58 130" : "-5 0 110 72"}
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
    style:--hue={library.hue(face)}
  >
    {#if outdoors}
      <path class="stars" d={stars(face.id, 22, 100, 50)} />
      <circle cx={moon.x} cy={moon.y} r={moon.r} fill="#f4e8c9" opacity="0.5" />
      <path d={clouds(face.id, 110, 56, 110)} fill="#fff" opacity="0.17" />
    {:else if face.type !== "interrupt"}
      <path class="drawing" d={BLUEPRINT} />
      <path class="drawing" d={toothed(32, 17, 13, 2)} transform="translate({moon.x} 62)" />
      <path
        class="drawing"
        d={toothed(24, 11, 8, 2)}
        transform="translate({100 - moon.x} {moon.y})"
      />
    {/if}
    <g transform="translate(50 36)">
      {#if emperor || face.type === "interrupt"}
        <path d={RAYS} fill="#ffd978" opacity={emperor ? 0.5 : 0.22} />
      {/if}
      <path class="frame" d={FRAMES[face.type]} />
      <g transform="translate(-22.5 {face.type === 'crew' ? -19 : -22.5}) scale(.088)">
        <path d={library.emblem(face)} transform="translate(14 16)" fill="#000" opacity="0.55" />
        <path d={library.emblem(face)} fill={emperor ? "#ffd978" : "#f8eccb"} />
      </g>
    </g>
    {#if outdoors}<path
        d={clouds(`near${face.id}`, 110, upright ? 76 : 69, 110)}
        fill="#f4e8c9"
        opacity="0.55"
      />{/if}
  </svg>
{/if}

<style>
  img {
    object-fit: cover;
  }
  img,
  svg {
    display: block;
    width: 100%;
    height: 100%;
    background: linear-gradient(
      color-mix(in srgb, var(--hue) 55%, #000),
      var(--hue) 55%,
      color-mix(in srgb, var(--hue) 60%, #f0b060)
    );
  }
  .stars {
    stroke: #fffc;
    stroke-linecap: round;
    stroke-width: 0.9;
  }
  .drawing {
    fill: none;
    stroke: #fff3;
    stroke-width: 0.5;
  }
  .frame {
    fill: color-mix(in srgb, var(--hue) 50%, #000);
    fill-opacity: 0.8;
    stroke: var(--brass);
    stroke-linejoin: round;
    stroke-width: 1.4;
  }
</style>
