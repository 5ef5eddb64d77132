<script lang="ts">
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import { moment } from "../words/dates";
  import { say, who } from "../words/sentence";
  import Rematch from "./Rematch.svelte";
  import Story from "./Story.svelte";

  let { onclose }: { onclose: () => void } = $props();
  const session = getSession();
  const { scene, view } = $derived(session);
  const winner = $derived(view.winner ?? 0);
  const story = api.story(session.scene.code);
</script>

<Dialog title="The voyage is over" {onclose}>
  <p>
    <Words sentence={say`${who(winner)} won`} /> with {view.seats[winner].victory_points} points, in round
    {view.round}.
  </p>
  {#await story then told}<Story story={told} />{:catch error}<p class="bad">
      {reasonOf(error)}
    </p>{/await}
  {#if scene.seed === null && scene.scenario}
    <p class="quiet">
      Others may still sail this deal. Its seed, replay and download open here on
      {moment(scene.scenario.sealed_until)}, when its date is over everywhere. The seed’s hash is
      <code>{scene.commitment}</code>.
    </p>
  {:else}
    <details>
      <summary>Check the dice</summary>
      <p>
        The seed was <code>{scene.seed}</code>, and its hash <code>{scene.commitment}</code>.
        Download the game, and run
        <code>twisted-skies verify</code> on the file.
      </p>
    </details>
  {/if}
  {#snippet footer()}
    {#if scene.seed !== null}
      <a class="button" href={api.gameFile(scene.code)} download>Download</a>
      <a class="button" href="t/{scene.code}/replay">Replay</a>
    {/if}
    <Rematch />
  {/snippet}
</Dialog>

<style>
  code {
    overflow-wrap: anywhere;
  }
</style>
