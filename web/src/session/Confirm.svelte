<!-- The one button that sends a composed move, and the engine's reason if it can't be sent. -->
<script lang="ts">
  import { percent } from "../words/cards";
  import { preview } from "./preview.svelte";
  import { getSession } from "./session.svelte";
  import type { Preview } from "../wire/types";

  let {
    label,
    move,
    unfinished = "",
  }: { label: string; move: Preview["move"] | null; unfinished?: string } = $props();
  const session = getSession();
  const verdict = preview(session, () => move);
</script>

<p class={move ? "bad" : "quiet"} aria-live="polite">
  {move ? verdict.refusal : unfinished}
  {#if move && verdict.odds !== null}<b class="good">
      Passes the roll {percent(verdict.odds)} of the time.
    </b>{/if}
</p>
<button class="button main" disabled={!verdict.legal} onclick={() => move && session.move(move)}>
  {label}
</button>

<style>
  p {
    flex: 1 1 auto;
  }
</style>
