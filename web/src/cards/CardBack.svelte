<script lang="ts">
  import { iconOutline } from "../art/outlines";
  import { toothed } from "../art/scatter";

  let { deck }: { deck: "manifest" | "catalyst" } = $props();
</script>

<svg viewBox="0 0 63 88" aria-hidden="true">
  <rect width="63" height="88" rx="4" fill={deck === "manifest" ? "#1c3564" : "#5e1b1b"} />
  <g fill="none" stroke="#e2b85f" stroke-width="0.8">
    <rect x="3" y="3" width="57" height="82" rx="2" />
    <path d="M3 14Q14 14 14 3M49 3q0 11 11 11M60 74q-11 0-11 11M14 85Q14 74 3 74" />
    <path
      transform="translate(31.5 44)"
      d={deck === "manifest" ? toothed(48, 24, 20, 2) : toothed(24, 26, 18)}
    />
  </g>
  <path
    fill="#e2b85f"
    transform="translate(18 30.5) scale(.053)"
    d={iconOutline(deck === "manifest" ? "ship" : "interrupt")}
  />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 6%;
    box-shadow: var(--shadow);
  }
</style>
