<!-- Dice as they land, then each one's sum against the number to beat. The sums are the engine's. -->
<script lang="ts">
  import Die from "../art/Die.svelte";
  import { t } from "../language/messages.svelte";
  import { card, say, who } from "../language/sentence";
  import type { StageState } from "../session/staging";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import type { Score } from "../wire/types";
  import { outcome, sum } from "../words/dice";

  let { roll }: { roll: NonNullable<StageState["roll"]> } = $props();
  const session = getSession();
  const { purpose, dice, scores, settled } = $derived(roll);
  const thrown = $derived<{ seat: number; die: number; score?: Score }[]>(
    scores.length ? scores.map((score) => ({ ...score.roll, score })) : dice,
  );
  const opposed = $derived(scores.some((score) => !score.roll.number));
</script>

<div class="dice" role="group" aria-label={t("roll-title")} style:--dice={thrown.length}>
  {#if purpose !== "combat"}<h2>{t(`roll-for-${purpose}`)}</h2>{/if}
  <div class="thrown">
    {#each thrown as { seat, die, score }, index (index)}
      <div class="one">
        <p class="roller">
          <Words
            plain={!!score?.roll.card && !opposed}
            sentence={score?.roll.card && !opposed
              ? [card(score.roll.card)]
              : say("roll-roller", { who: who(seat) })}
          />
        </p>
        <div class="result">
          {#if die}<Die face={die} />{/if}
          {#if score?.roll.die && (settled || !opposed)}
            <p class={["total", score.won ? "good" : "bad"]}>
              <b>{score.total}</b>{#if !opposed}<small>
                  {t("roll-needs", { against: score.against })}
                </small>{/if}
            </p>
          {/if}
        </div>
        {#if score && (settled || !opposed)}<p class="sum quiet">
            {sum(score, scores[1 - index]?.roll.defense)}
          </p>{/if}
      </div>
    {/each}
  </div>
  {#if settled && (opposed || scores[0].roll.die === 1)}
    <p class="outcome"><Words sentence={outcome(scores)} /></p>
  {:else if purpose === "will"}
    <p class="sum quiet">
      {t("roll-will", { name: session.name(dice[0].seat) })}
    </p>
  {/if}
</div>

<style>
  .dice {
    --die: clamp(2.2rem, min(26cqh, 22cqw / var(--dice) + 1rem), 7.5rem);
    display: grid;
    flex: none;
    justify-items: center;
    gap: 0.2rem;
    max-width: 100%;
    text-align: center;
  }
  h2 {
    font-size: clamp(1rem, 7cqh, 1.7rem);
  }
  .thrown {
    display: flex;
    gap: 3cqw;
  }
  .one {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.15rem;
    max-width: max(9rem, 15cqw);
  }
  .result {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
  .total {
    display: grid;
    line-height: 0.95;
  }
  .total b {
    font-size: calc(var(--die) * 0.62);
  }
  small {
    color: var(--parchment);
    font-size: max(0.8rem, var(--die) * 0.19);
    white-space: nowrap;
  }
  .roller,
  .outcome {
    font-size: clamp(0.82rem, 4.6cqh, 1.2rem);
    font-weight: 700;
    line-height: 1;
  }
  .sum {
    font-size: clamp(0.76rem, 3.8cqh, 1rem);
    line-height: 1.05;
  }
</style>
