<!-- How a Mission stands for this seat, in the engine's reckoning. -->
<script lang="ts">
  import Needs from "../cards/Needs.svelte";
  import { getSession } from "../table/session.svelte";
  import Words from "../table/Words.svelte";
  import { list, percent } from "../words/cards";
  import { joined, say, who } from "../words/sentence";

  let { mission, brief = false }: { mission: string; brief?: boolean } = $props();
  const session = getSession();
  const prospect = $derived(
    session.scene.private?.prospects.find((each) => each.mission === mission),
  );
</script>

{#if prospect}
  {const { lacks, helpers, odds, wins, why_not } = $derived(prospect)}
  <Needs {mission} {lacks} named />
  <p>
    {#if wins}<b class="good">This would win you the game.</b>{/if}
    {#if why_not && session.topic === "mission"}
      <span class="bad">{why_not}</span>
    {:else if lacks.length}
      You lack {list(lacks)}.
    {:else}
      Your Crew have what it needs.
    {/if}
    {#if helpers.length}<Words
        sentence={say`${joined(helpers.map((seat) => who(seat)))} could lend that now.`}
      />{/if}
    {#if odds && !brief}Your best chance at its roll is {percent(odds)}.{/if}
  </p>
{/if}
