<!-- The race for points, by how far each seat was from its own Victory Total, as the lead is reckoned. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { seatColour } from "../session/places";
  import { getSession } from "../session/session.svelte";
  import type { Story } from "../wire/types";

  let { story }: { story: Story } = $props();
  const session = getSession();
  const [LEFT, TOP, BOTTOM] = [8, 22, 170];
  const DASHES = ["", "7 3", "2 3", "10 3 2 3"];
  let width = $state(320);

  const x = (step: number) => LEFT + (step / (story.rounds.length - 1)) * (width - 2 * LEFT);
  const furthest = Math.max(...session.view.seats.map((seat) => seat.victory_total));
  const y = (short: number) => TOP + (Math.max(short, 0) / furthest) * (BOTTOM - TOP);
  const line = (points: number[], seat: number) =>
    points
      .map((each, step) => `${x(step)},${y(session.view.seats[seat].victory_total - each)}`)
      .join(" ");
  const every = $derived(Math.ceil((story.rounds.at(-1) ?? 1) / 12));
  const ticks = $derived(
    story.rounds.flatMap((round, step) =>
      round !== story.rounds[step - 1] && round % every === 0 ? [{ round, step }] : [],
    ),
  );
</script>

<div bind:clientWidth={width}>
  <svg {width} height="192" role="img" aria-label={t("result-chart.spoken")}>
    {#each ticks as { round, step } (step)}
      <path d="M{x(step)} {TOP}V{BOTTOM}" stroke="#2a3757" />
      <text x={x(step)} y={BOTTOM + 16} text-anchor="middle">{round}</text>
    {/each}
    <path d="M{LEFT} {TOP}H{width - LEFT}" stroke="var(--brass)" stroke-dasharray="3 4" />
    <text x={LEFT} y={TOP - 7}>{t("result-chart")}</text>
    {#each story.tallies as { points }, seat (seat)}
      <polyline
        points={line(points, seat)}
        stroke={seatColour(seat)}
        stroke-dasharray={DASHES[seat % DASHES.length]}
      />
    {/each}
  </svg>
  <ul class="row">
    {#each story.tallies.keys() as seat (seat)}
      <li>
        <svg class="key" width="26" height="8" aria-hidden="true">
          <polyline
            points="0,4 26,4"
            stroke={seatColour(seat)}
            stroke-dasharray={DASHES[seat % DASHES.length]}
          />
        </svg>
        <bdi>{session.name(seat)}</bdi>
      </li>
    {/each}
  </ul>
</div>

<style>
  svg:not(.key) {
    display: block;
    max-width: 100%;
  }
  text {
    fill: var(--mist);
    font-size: 0.85rem;
  }
  polyline {
    fill: none;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }
  ul {
    gap: 0 1rem;
    font-size: 0.9rem;
  }
</style>
