<script lang="ts">
  import Ornament from "../art/Ornament.svelte";
  import Card from "../cards/Card.svelte";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { api, reasonOf } from "../wire/api";
  import type { Story as StoryData } from "../wire/types";
  import { say, who } from "../words/sentence";
  import Story from "./Story.svelte";

  let { onclose }: { onclose: () => void } = $props();
  const session = getSession();
  const { scene, view } = $derived(session);
  const winner = $derived(view.winner ?? 0);
  const story = api<StoryData>(`tables/${session.scene.code}/story`);

  async function rematch() {
    if (await session.send({ type: "Rematch" })) location.assign(`/t/${scene.rematch}`);
  }
</script>

<Dialog title="The voyage is over" {onclose}>
  <div class="laurels">
    <div class="ship"><Card id={view.seats[winner].ship} /></div>
    <div>
      <p class="winner"><Words sentence={say`${who(winner)} won`} /></p>
      <Ornament />
      <p>with {view.seats[winner].victory_points} points, in round {view.round}</p>
    </div>
  </div>
  {#await story then told}<Story story={told} />{:catch error}<p class="bad">
      {reasonOf(error)}
    </p>{/await}
  <details>
    <summary>Check the dice</summary>
    <p>
      The seed was <code>{scene.seed}</code>, and its hash <code>{scene.commitment}</code>. Download
      the game, and run
      <code>twisted-skies verify</code> on the file.
    </p>
  </details>
  {#snippet footer()}
    <a class="button" href="/api/tables/{scene.code}/game.json" download>Download</a>
    <a class="button" href="/t/{scene.code}/replay">Replay</a>
    {#if scene.mine.length}
      <button class="button main" onclick={rematch}>
        {scene.rematch ? "Join the rematch" : "Rematch"}
      </button>
    {:else if scene.rematch}
      <a class="button main" href={location.pathname.replace(/\/t\/\w+/, `/t/${scene.rematch}`)}>
        Watch the rematch
      </a>
    {/if}
  {/snippet}
</Dialog>

<style>
  .laurels {
    display: grid;
    grid-template-columns: 5rem minmax(0, 1fr);
    align-items: center;
    gap: 1rem;
    text-align: center;
  }
  .ship {
    rotate: -5deg;
  }
  .winner {
    font: 2rem var(--serif);
    font-weight: 700;
  }
  code {
    overflow-wrap: anywhere;
    font-size: 0.85em;
  }
</style>
