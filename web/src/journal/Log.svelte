<!-- The story of the game, turn by turn. Folded, only its last lines show. -->
<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import { t } from "../language/messages.svelte";
  import { seatColour } from "../session/places";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import { detailOf } from "../words/story";

  let { folded = false }: { folded?: boolean } = $props();
  const session = getSession();
  const opened = new SvelteSet<string>();
  const muted = $derived(session.scene.private?.preferences.mutes ?? []);
  const turns = $derived(folded ? session.story.slice(-4) : session.story);

  $effect(() => {
    if (!folded && session.firstPage > 1) session.fetchEarlier();
  });
</script>

<!-- Reversed, so that it rests at its newest line with no script to scroll it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class={["log", folded ? "folded" : "scrolls"]}
  tabindex={folded ? undefined : 0}
  role="log"
  aria-label={t("journal-log")}
>
  <div>
    {#each turns as turn, index (turn.key)}
      {const open = $derived(!folded && opened.has(turn.key))}
      {#if !folded && turn.round && turn.round !== turns[index - 1]?.round}<h2>
          {t("journal-round", { round: turn.round })}
        </h2>{/if}
      <div class="one" style:--seat={turn.seat === null ? "var(--rule)" : seatColour(turn.seat)}>
        <div class="lines">
          {#each open ? detailOf(turn) : turn.lines as { sentence, tone, speaker }, at (at)}
            {#if !muted.includes(speaker ?? -1)}<p class={tone}>
                <Words {sentence} plain={folded} />
              </p>{/if}
          {/each}
        </div>
        {#if !folded && session.view}
          <button
            aria-expanded={open}
            aria-label={t("journal-detail")}
            onclick={() => opened.delete(turn.key) || opened.add(turn.key)}
          >
            {open ? "−" : "+"}
          </button>
        {/if}
      </div>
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
    font-size: 0.98rem;
    line-height: 1.18;
    outline-offset: -3px;
  }
  h2 {
    margin-top: 0.6rem;
    font-size: 1.05rem;
  }
  .one {
    display: flex;
    align-items: start;
    margin-top: 0.3rem;
    padding-left: 0.5rem;
    border-left: 3px solid var(--seat);
  }
  .lines {
    flex: 1;
    align-self: center;
    min-width: 0;
  }
  button {
    flex: none;
    width: 44px;
    height: 44px;
    color: var(--mist);
    font-size: 1.3rem;
    text-align: center;
  }
  p {
    margin-block: 0.12rem;
    overflow-wrap: anywhere;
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
  .folded .one {
    margin: 0;
  }
  .folded p {
    margin: 0;
    padding: 0;
    overflow: hidden;
    background: none;
    line-height: 1.15rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
