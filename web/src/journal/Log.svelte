<script lang="ts">
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";

  let { folded = false }: { folded?: boolean } = $props();
  const session = getSession();
  let most = $state(80);
  const muted = $derived(session.scene.private?.preferences.mutes ?? []);
  const lines = $derived(session.lines.filter((line) => !muted.includes(line.speaker ?? -1)));

  function showEarlier() {
    most += 300;
    if (lines.length < most) session.fetchEarlier();
  }
</script>

<!-- Reversed, so that it rests at its newest line with no script to scroll it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class={["log scrolls", { folded }]}
  tabindex={folded ? -1 : 0}
  role="log"
  aria-label="What has happened"
>
  <div>
    {#if (lines.length > most || session.firstPage > 1) && !folded}
      <button class="button" onclick={showEarlier}>Earlier</button>
    {/if}
    {#each lines.slice(folded ? -6 : -most) as line (line.key)}
      <p class={line.tone}><Words sentence={line.sentence} plain={folded} /></p>
    {/each}
  </div>
</div>

<style>
  .log {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-width: 0;
    min-height: 0;
    font-size: 0.95rem;
    line-height: 1.2;
    outline-offset: -3px;
  }
  p {
    margin-top: 0.22rem;
    overflow-wrap: anywhere;
  }
  .turn {
    margin-top: 0.6rem;
    border-bottom: 1px solid var(--rule);
    font-family: var(--serif);
    font-weight: 700;
  }
  .minor {
    color: var(--mist);
  }
  .major {
    color: #ffe2a0;
    font-weight: 700;
  }
  .chat {
    padding: 0.2rem 0.5rem;
    overflow: hidden;
    border-radius: 0.6rem 0.6rem 0.6rem 0;
    background: #2a3a63;
  }
  .folded {
    height: 2.3rem;
    overflow: hidden;
    font-size: 0.9rem;
  }
  .folded p {
    margin: 0;
    padding: 0;
    overflow: hidden;
    border: 0;
    line-height: 1.15rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
