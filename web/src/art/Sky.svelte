<script lang="ts">
  import { clouds, stars, toothed } from "./scatter";
</script>

<svg viewBox="0 0 1600 1000" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <path d={stars("faint", 170, 1600, 850)} stroke="#fff5" stroke-width="2" />
  <path d={stars("bright", 36, 1600, 700)} stroke="#f4e8c988" stroke-width="3.2" />
  <g fill="none" stroke="#e2b85f14" stroke-width="2" transform="translate(800 440)">
    <circle r="410" /><circle
      r="395"
      stroke-dasharray="2 14"
      stroke-linecap="butt"
      stroke-width="14"
    />
    <circle r="250" /><path d={toothed(16, 380, 70)} />
  </g>
  <path d={clouds("far", 1600, 880, 1000)} fill="#16223f" />
  <path d={clouds("near", 1600, 965, 1000)} fill="#1b2a4c" />
</svg>

<style>
  svg {
    position: fixed;
    z-index: -1;
    inset: 0;
    width: 100%;
    height: 100%;
    background: linear-gradient(#080d1a, #101a33 70%, #1d2140);
    stroke-linecap: round;
  }
</style>
