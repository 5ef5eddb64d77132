<!-- The end of a game: the winning Ship sails in with its Crew, and the others are placed behind it. -->
<script lang="ts">
  import { RAYS } from "../art/design";
  import Card from "../cards/Card.svelte";
  import { play } from "../device/sound";
  import { t } from "../language/messages.svelte";
  import { card, say, who } from "../language/sentence";
  import { seatColour } from "../session/places";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { withEnding } from "../words/log";
  import Rematch from "./Rematch.svelte";

  let { onclose }: { onclose: () => void } = $props();
  const session = getSession();
  const { seats, ending, round } = session.view;
  const winner = session.view.winner ?? 0;
  const { ship, crew, completed } = seats[winner];
  const gaveUp = (seat: number) => session.scene.chairs[seat].gave_up;
  const places = [...seats.keys()].sort(
    (a, b) =>
      Number(gaveUp(a)) - Number(gaveUp(b)) ||
      Number(b === winner) - Number(a === winner) ||
      seats[a].short - seats[b].short,
  );
  play("victory");

  function tale() {
    if (ending === "out_of_time")
      return say("result-fell-short", { who: who(0), points: seats[0].short });
    const won = { who: who(winner), round };
    if (ending !== "victory" || !completed.length)
      return withEnding(say("result-won-in-round", won), ending ?? "victory");
    const last = { mission: card(completed.at(-1)!), count: completed.length };
    return say("result-brought-home", { ...won, ...last, ship: card(ship) });
  }
</script>

<Dialog
  wide
  title={winner === session.seat
    ? t("result-victory")
    : ending === "out_of_time"
      ? t("result-out-of-time")
      : t("result-wins", { name: session.name(winner) })}
  {onclose}
>
  <div class="parade" aria-hidden="true" style:--crew={Math.max(crew.length, 4)}>
    <svg viewBox="-60 -60 120 120"><path d={RAYS} /></svg>
    <div class="ship"><Card id={ship} /></div>
    <div class="crew">
      {#each crew as member, order (member.serial)}<div style:--order={order}>
          <Card id={member.card} keywords={member.keywords} />
        </div>{/each}
    </div>
  </div>
  <p class="tale">
    <Words plain sentence={tale()} />
    {#if session.scene.practice}{t("result-practice")}{/if}
  </p>
  <ol aria-label={t("result-places")}>
    {#each places as seat, order (seat)}
      {const { victory_points, victory_total, short } = seats[seat]}
      <li style:--seat={seatColour(seat)} style:--order={order}>
        <bdi>{session.name(seat)}</bdi>
        <span class="bar">
          <span style:width="{Math.min(victory_points / victory_total, 1) * 100}%"></span>
        </span>
        <span>
          {gaveUp(seat)
            ? t("result-gave-up")
            : short
              ? t("result-short", { points: short })
              : t("result-points", { points: victory_points })}
        </span>
      </li>
    {/each}
  </ol>
  {#snippet footer()}
    <button class="button" onclick={() => (session.sheets = [{ kind: "closing" }])}>
      {t("result-to-figures")}
    </button>
    {#if session.scene.mine.length && session.scene.seed !== null}
      <button class="button" onclick={() => session.open({ kind: "moments" })}>
        {t("result-moments")}
      </button>
    {/if}
    <Rematch />
  {/snippet}
</Dialog>

<style>
  .parade {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2cqw;
    padding: 1rem 0;
    overflow: hidden;
    border-radius: 8px;
    background: radial-gradient(#5a4520, #101a31 75%);
    container-type: inline-size;
  }
  svg {
    position: absolute;
    width: 130%;
    fill: #ffd97833;
    animation: turn 60s linear infinite;
  }
  .ship {
    z-index: 1;
    flex: none;
    width: min(32cqw, 27dvh, 15rem);
    filter: drop-shadow(0 0 1.2rem #ffd978);
    animation: sail 1.1s cubic-bezier(0.2, 0.8, 0.3, 1);
  }
  .crew {
    z-index: 1;
    display: flex;
    gap: 0.8cqw;
  }
  .crew div {
    width: min(58cqw / var(--crew), 16dvh, 8.5rem);
    animation: rise 0.5s calc(0.8s + var(--order) * 0.15s) backwards;
  }
  .tale {
    font: italic 1.2rem / 1.2 var(--serif);
    text-align: center;
    text-wrap: balance;
  }
  ol {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 0.3rem 0.7rem;
    width: min(100%, 34rem);
    margin: 0 auto;
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    color: var(--seat);
    font-weight: 700;
  }
  .bar {
    height: 0.6rem;
    border-radius: 0.3rem;
    background: var(--rule);
  }
  .bar span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--seat);
    animation: fill 1.2s calc(0.6s + var(--order) * 0.2s) backwards;
  }
  @keyframes sail {
    from {
      translate: -60cqw 2rem;
      rotate: -12deg;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 2rem;
    }
  }
  @keyframes fill {
    from {
      width: 0;
    }
  }
  @keyframes turn {
    to {
      rotate: 360deg;
    }
  }
</style>
