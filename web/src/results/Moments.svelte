<!-- The turns that decided a seat's game, and playing on from one. -->
<script lang="ts">
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { goToTable, reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import { percent } from "../words/format";
  import { linesOf } from "../words/log";
  import { card, joined, say, whose } from "../words/sentence";

  let { onclose }: { onclose: () => void } = $props();
  const session = getSession();
  const task = new Task();
  const { code, mine } = session.scene;
  const seat = session.seat ?? mine[0];
  const moments = api.moments(code, seat);

  function advice(drops: string[], attempts: string[]) {
    const deeds = [
      drops.length ? say`Dropped ${joined(drops.map(card))}` : [],
      attempts.length ? say`attempted ${joined(attempts.map(card))}` : [],
    ].filter((deed) => deed.length);
    return say`In your place, the hard bot would have ${joined(deeds)}.`;
  }
</script>

<Dialog title="Where it turned" {onclose}>
  {#await moments}
    <p class="quiet">The hard bot is going over the game…</p>
  {:then found}
    <p class="quiet">
      The hard bot’s view of your chance of winning, before and after each of these turns.
    </p>
    <ol class="stack">
      {#each found as { turn, round, attempter, before, after, entries, would_drop, would_attempt } (turn)}
        <li class="stack">
          <h3>
            <Words plain sentence={say`Round ${round}, ${whose(attempter)} turn`} />:
            <span class={after < before ? "bad" : "good"}>
              {percent(before)} to {percent(after)}
            </span>
          </h3>
          <p>
            {#each linesOf(entries) as { sentence }, index (index)}<span>
                <Words {sentence} />
              </span>{:else}You Dropped nothing, and made no attempt.{/each}
          </p>
          {#if would_drop.length + would_attempt.length}
            <p class="quiet"><Words sentence={advice(would_drop, would_attempt)} /></p>
          {/if}
          <button
            class="button"
            onclick={() => task.run(() => goToTable(() => api.playOn(code, { seat, turn })))}
          >
            Play on from round {round}
          </button>
        </li>
      {:else}
        <li>The game was too short to say.</li>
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
