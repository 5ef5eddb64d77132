<script lang="ts">
  import { toothed } from "./scatter";
</script>

<svg viewBox="0 0 400 190" aria-hidden="true">
  <circle cx="268" cy="78" r="70" fill="#f4e8c9" opacity="0.1" />
  <circle cx="268" cy="78" r="56" fill="#f4e8c9" opacity="0.85" />
  <g class="ship" stroke="#2a1c0e" stroke-linejoin="round" stroke-width="1.5">
    <path fill="#93261f" d="M96 62 62 28H42L60 72zM96 86 62 120H42L60 76z" />
    <path fill="#dcae52" d="M54 74C96 18 286 14 322 74 286 134 96 130 54 74z" />
    <path fill="#9a7230" d="M54 74C110 104 280 108 322 74 286 134 96 130 54 74z" />
    <path
      fill="none"
      stroke-width="1"
      d="M54 74C110 44 280 40 322 74M54 74H344M112 41q-14 33 0 66M156 32q-10 42 0 84M202 30v88M246 35q10 39 0 78M286 47q10 27 0 54"
    />
    <path
      fill="none"
      stroke="#e2b85f"
      stroke-width="1"
      d="M132 112l16 34M166 117l-18 29M166 117l26 29M222 117l-30 29M222 117l18 29M262 109l-22 37"
    />
    <path fill="#6b3410" d="M128 138h26v8h92l26-8-24 30H148z" />
    <path
      stroke="#ffe9b0"
      stroke-linecap="round"
      stroke-width="5"
      d="M166 156h.1M184 156h.1M202 156h.1M220 156h.1M238 156h.1"
    />
    <path fill="#e2b85f" d="M116 154h20M116 154c-8-24 8-24 0 0s8 24 0 0" />
    <path fill="#93261f" d="M202 30V6l26 6-26 7" />
    <path fill="#1c4796" transform="translate(202 72)" d={toothed(40, 17, 13, 2)} />
    <circle cx="202" cy="72" r="6" fill="#f4e8c9" />
  </g>
</svg>

<style>
  svg {
    width: min(24rem, 80%, 44dvh);
  }
  .ship {
    animation: drift 7s ease-in-out infinite alternate;
  }
  @keyframes drift {
    to {
      transform: translate(6px, 7px);
    }
  }
</style>
