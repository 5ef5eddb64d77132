<script lang="ts">
  import { moment } from "../language/format";
  import { t } from "../language/messages.svelte";
  import { say, who } from "../language/sentence";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Marked from "../ui/Marked.svelte";
  import { reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import Rematch from "./Rematch.svelte";
  import Story from "./Story.svelte";

  let { onclose }: { onclose: () => void } = $props();
  const session = getSession();
  const { scene, view } = $derived(session);
  const winner = $derived(view.winner ?? 0);
  const points = $derived(view.seats[winner].victory_points);
  const story = api.story(session.scene.code);
</script>

<Dialog title={t("result-title")} {onclose}>
  <p>
    <Words sentence={say("result-won-with", { who: who(winner), points, round: view.round })} />
  </p>
  {#await story then told}<Story story={told} />{:catch error}<p class="bad">
      {reasonOf(error)}
    </p>{/await}
  {#if scene.seed === null && scene.scenario}
    <p class="quiet">
      <Marked
        sentence={say("result-sealed", {
          date: moment(scene.scenario.sealed_until),
          hash: scene.commitment,
        })}
      />
    </p>
  {:else}
    <details>
      <summary>{t("result-check")}</summary>
      <p>
        <Marked sentence={say("result-seed", { seed: scene.seed ?? "", hash: scene.commitment })} />
      </p>
    </details>
  {/if}
  {#snippet footer()}
    {#if scene.seed !== null}
      <a class="button" href={api.gameFile(scene.code)} download>{t("result-download")}</a>
      <a class="button" href="t/{scene.code}/replay">{t("result-replay")}</a>
    {/if}
    <Rematch />
  {/snippet}
</Dialog>

<style>
  p :global(code) {
    overflow-wrap: anywhere;
  }
</style>
