<script lang="ts">
  import { locale, t } from "../language/messages.svelte";
  import { card, say, who } from "../language/sentence";
  import { seatColour } from "../session/places";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import type { Story } from "../wire/types";
  import Race from "./Race.svelte";

  let { story }: { story: Story } = $props();
  const session = getSession();
  const COLUMNS = ["player", "points", "trades", "aid", "promises", "dice"] as const;
  const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

  function luck(dice: number[]): string {
    const rolls = dice.reduce((sum, times) => sum + times, 0);
    const pips = dice.reduce((sum, times, face) => sum + times * (face + 1), 0);
    if (!rolls) return t("result-no-rolls");
    return `${(pips / rolls).toLocaleString(locale(), TENTHS)} (${rolls})`;
  }
</script>

<Race {story} />
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scrolls" tabindex="0" role="group" aria-label={t("result-figures")}>
  <table>
    <thead>
      <tr>
        {#each COLUMNS as column (column)}<th>{t(`result-column-${column}`)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each story.tallies as tally, seat (seat)}
        <tr>
          <th style:color={seatColour(seat)}><bdi>{session.name(seat)}</bdi></th>
          <td>{tally.points.at(-1)}/{session.view.seats[seat].victory_total}</td>
          <td>{tally.trades}</td>
          <td>{tally.aided}</td>
          <td>{tally.kept}, {tally.broken}</td>
          <td>{luck(tally.dice)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<p class="quiet">{t("result-fair-dice")}</p>
{#if story.turning_points.length}<h3>{t("result-turning-points")}</h3>{/if}
<ul>
  {#each story.turning_points as { round, seat, mission, took_lead }, index (index)}
    <li>
      <Words
        sentence={say(took_lead ? "result-took-lead" : "result-led-but-failed", {
          round,
          who: who(seat),
          mission: card(mission),
        })}
      />
    </li>
  {/each}
</ul>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.95rem;
    line-height: 1.05;
  }
  th,
  td {
    padding: 0.3rem 0.2rem;
    border-bottom: 1px solid var(--rule);
    text-align: center;
  }
  th:first-child {
    text-align: left;
  }
  thead th {
    color: var(--mist);
    font-size: 0.8rem;
    font-weight: 400;
  }
</style>
