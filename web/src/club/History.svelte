<!-- A club's games, the latest first. -->
<script lang="ts">
  import type { ClubView, Placing } from "../wire/types";
  import { moment } from "../words/dates";
  import { ordinal } from "../words/format";
  import { isolated } from "../words/sentence";
  import type { OpenClub } from "./club.svelte";

  let { club, view }: { club: OpenClub; view: ClubView } = $props();
  const ABSENCES = { left: "gave up", stood_in: "a stand-in played", late: "joined late" };
  let shown = $state(5);

  function told({ name, place, change, absence }: Placing): string {
    const notes = [
      absence && ABSENCES[absence],
      change && `${change > 0 ? "+" : "−"}${Math.abs(change)}`,
    ].filter(Boolean);
    const who = `${ordinal(place)} ${name ? isolated(name) : "a bot"}`;
    return notes.length ? `${who} (${notes.join(", ")})` : who;
  }

  function showEarlier() {
    shown += 40;
    if (shown >= view.games.length) club.whole = true;
  }
</script>

{#if view.games.length}
  <h2>History</h2>
  <ol aria-label="History">
    {#each view.games.slice(0, shown) as { code, ended, placings, entered_by }, index (index)}
      <li>
        {#if code}<a href="t/{code}">{moment(ended)}</a>{:else}{moment(ended)}{/if}:
        {placings.map(told).join(", ")}
        {#if entered_by}<span class="quiet">· Entered by <bdi>{entered_by}</bdi></span>{/if}
      </li>
    {/each}
  </ol>
  {#if shown < view.games.length || view.has_earlier}
    <button class="button" onclick={showEarlier}>Earlier games</button>
  {/if}
{/if}

<style>
  li {
    padding: 0.35rem 0;
    border-bottom: 1px solid var(--rule);
  }
</style>
