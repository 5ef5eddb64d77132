<script lang="ts">
  import { getSession } from "../session/session.svelte";

  let { deadline }: { deadline: number } = $props();
  const session = getSession();
  let now = $state(performance.now());
  const left = $derived(Math.max(Math.ceil(deadline - session.skew - now / 1000), 0));

  $effect(() => {
    const ticker = setInterval(() => (now = performance.now()), 250);
    return () => clearInterval(ticker);
  });
</script>

<span role="timer" aria-label="Seconds left" class={{ bad: left < 10 }}>{left}</span>

<style>
  span {
    flex: none;
    min-width: 2rem;
    border: 2px solid;
    border-radius: 1rem;
    font-weight: 700;
    line-height: 1.75rem;
    text-align: center;
  }
</style>
