<script lang="ts">
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { api, reasonOf } from "../wire/api";
  import type { Story as StoryData } from "../wire/types";
  import { say, who } from "../words/sentence";
  import Rematch from "./Rematch.svelte";
  import Story from "./Story.svelte";

  let { onclose }: { onclose: () => void } = $props();
  const session = getSession();
  const { scene, view } = $derived(session);
  const winner = $derived(view.winner ?? 0);
  const story = api<StoryData>(`tables/${session.scene.code}/story`);
</script>

<Dialog title="The voyage is over" {onclose}>
  <p>
    <Words sentence={say`${who(winner)} won`} /> with {view.seats[winner].victory_points} points, in round
    {view.round}.
  </p>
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
    <a class="button" href="api/tables/{scene.code}/game.json" download>Download</a>
    <a class="button" href="t/{scene.code}/replay">Replay</a>
    <Rematch />
  {/snippet}
</Dialog>

<style>
  code {
    overflow-wrap: anywhere;
  }
</style>
