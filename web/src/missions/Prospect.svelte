<!-- How a Mission stands for this seat, in the engine's reckoning. -->
<script lang="ts">
  import Needs from "../cards/Needs.svelte";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import { list, percent } from "../words/cards";
  import { joined, say, who } from "../words/sentence";

  let { mission, brief = false }: { mission: string; brief?: boolean } = $props();
  const session = getSession();
  const prospect = $derived(
    session.scene.private?.prospects.find((each) => each.mission === mission),
  );
  const whyNot = $derived(session.prompt?.reasons?.[mission]);
  const version = $derived(prospect?.lacks.length ? session.scene.version : null);
  let helpers: number[] = $state.raw([]);

  $effect(() => {
    const question = { type: "WhoCouldHelp", mission } as const;
    let current = true;
    if (version === null) helpers = [];
    else
      queueMicrotask(async () => {
        const { answer } = await session.ask(question);
        if (current) helpers = answer.helpers ?? [];
      });
    return () => (current = false);
  });
</script>

{#if prospect}
  {const { lacks, odds, wins, lacks_coal } = $derived(prospect)}
  <Needs {mission} {lacks} named />
  <p>
    {#if wins}<b class="good">This would win you the game.</b>{/if}
    {#if whyNot}
      <span class="bad">{whyNot}</span>
    {:else if lacks.length}
      You lack {list(lacks)}.
    {:else}
      Your Crew have what it needs.
    {/if}
    {#if lacks_coal && !whyNot}You are {lacks_coal} Coal short, which a helper could pay.{/if}
    {#if helpers.length}<Words
        sentence={say`${joined(helpers.map((seat) => who(seat)))} could lend that now.`}
      />{/if}
    {#if odds && !brief}Your best chance at its roll is {percent(odds)}.{/if}
  </p>
{/if}
