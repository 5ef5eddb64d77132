<!-- The turns that decided a seat's game, and playing on from one. -->
<script lang="ts">
  import { percent } from "../language/format";
  import { t } from "../language/messages.svelte";
  import { card, joined, say, who } from "../language/sentence";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { goToTable, reasonOf } from "../wire/api";
  import { connection } from "../wire/connection";
  import * as api from "../wire/routes";
  import { linesOf } from "../words/log";

  let { onclose }: { onclose: () => void } = $props();
  const session = getSession();
  const task = new Task();
  const { code, mine } = session.scene;
  const seat = session.seat ?? mine[0];
  const moments = api.moments(code, seat);

  function advice(drops: string[], attempts: string[]) {
    const facts = { cards: joined(drops.map(card)), missions: joined(attempts.map(card)) };
    if (!drops.length) return say("result-would-attempt", facts);
    return say(attempts.length ? "result-would-do-both" : "result-would-drop", facts);
  }
</script>

<Dialog title={t("result-moments")} {onclose}>
  {#await moments}
    <p class="quiet">{t("result-moments-waiting")}</p>
  {:then found}
    <p class="quiet">
      {t("result-moments-about")}
    </p>
    <ol class="stack">
      {#each found as { turn, round, attempter, before, after, entries, would_drop, would_attempt } (turn)}
        <li class="stack">
          <h3>
            <Words plain sentence={say("result-moment", { round, who: who(attempter) })} />
            <span class={after < before ? "bad" : "good"}>
              {t("result-moment-chances", { before: percent(before), after: percent(after) })}
            </span>
          </h3>
          <p>
            {#each linesOf(entries) as { sentence }, index (index)}<span>
                <Words {sentence} />
              </span>{:else}{t("result-moment-idle")}{/each}
          </p>
          {#if would_drop.length + would_attempt.length}
            <p class="quiet"><Words sentence={advice(would_drop, would_attempt)} /></p>
          {/if}
          {#if !connection.friend}<button
              class="button"
              onclick={() => task.run(() => goToTable(() => api.playOn(code, { seat, turn })))}
            >
              {t("result-play-on", { round })}
            </button>{/if}
        </li>
      {:else}
        <li>{t("result-too-short")}</li>
      {/each}
    </ol>
  {:catch error}<Trouble text={reasonOf(error)} />{/await}
  <Trouble text={task.trouble} />
</Dialog>

<style>
  li {
    justify-items: start;
    gap: 0.3rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--rule);
  }
  p span {
    display: block;
  }
</style>
