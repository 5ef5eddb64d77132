<!-- An attempt, the Interrupts that land on it, and the dice. Any of them can be here alone. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { getLibrary } from "../cards/library";
  import { percent } from "../language/format";
  import { t } from "../language/messages.svelte";
  import { say, who } from "../language/sentence";
  import Lineup from "../missions/Lineup.svelte";
  import type { StageState } from "../session/staging";
  import Words from "../session/Words.svelte";
  import { failure } from "../words/log";
  import Dice from "./Dice.svelte";
  import InterruptStack from "./InterruptStack.svelte";

  let { staged }: { staged: StageState } = $props();
  const library = getLibrary();
  const { attempt, stack, roll, emperor, captions } = $derived(staged);

  function oddsOf({ forecast, fresh, stakes }: NonNullable<StageState["attempt"]>) {
    if (forecast && (forecast.wins || forecast.chance < 1))
      return { odds: forecast.if_paid ? "if_paid" : "chance", chance: percent(forecast.chance) };
    if (fresh && typeof stakes?.odds === "number")
      return { odds: "roll", chance: percent(stakes.odds) };
    return { odds: "none", chance: "" };
  }
</script>

<div class={["staged", { busy: stack.length || roll, both: stack.length && roll }]}>
  {#if attempt}
    {const { seat, helper, stakes, forecast, result, doomed, lacks } = $derived(attempt)}
    {const facts = $derived({ who: who(seat), mission: library.name(attempt.mission) })}
    <div class="attempt">
      <Lineup mission={attempt.mission} party={attempt.party} {lacks}>
        {#snippet heading()}
          <p class="title">
            <Words
              sentence={helper === null
                ? say("staged-attempt", facts)
                : say("staged-attempt-aided", { ...facts, other: who(helper) })}
            />
          </p>
          {#if result}
            <p class={["verdict", result === "completed" ? "won" : "lost"]}>
              {#if result === "completed"}
                {stakes
                  ? t("staged-success-points", { points: stakes.points })
                  : t("staged-success")}
              {:else}<Words plain sentence={say("staged-failed", failure(result))} />{/if}
            </p>
          {:else if doomed || lacks.length}
            <p class="stakes bad">{t(doomed ? "staged-doomed" : "staged-short")}</p>
          {:else if forecast ? forecast.wins : stakes?.wins}
            <p class="stakes wins">
              <Words plain sentence={say("staged-wins", { ...facts, ...oddsOf(attempt) })} />
            </p>
          {:else if stakes}
            <p class="stakes quiet">
              {t("staged-points", { points: stakes.points, ...oddsOf(attempt) })}
            </p>
          {/if}
        {/snippet}
      </Lineup>
    </div>
  {/if}
  {#if emperor}
    <div class="emperor">
      <div><Card id={emperor.card} /></div>
      <h2><Words sentence={say("staged-emperor", { who: who(emperor.seat) })} /></h2>
    </div>
  {/if}
  {#if stack.length || roll}
    <div class="events">
      {#if stack.length}<InterruptStack {stack} />{/if}
      {#if roll}<Dice {roll} />{/if}
    </div>
  {/if}
  <div class="captions">
    {#each captions as sentence, index (index)}<span><Words plain {sentence} /> </span>{/each}
  </div>
</div>

<style>
  .staged {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3rem 2cqw;
  }
  .attempt {
    min-width: 0;
  }
  .title {
    font-family: var(--serif);
    font-weight: 700;
  }
  .stakes {
    font-size: 0.85em;
  }
  .wins,
  .verdict {
    width: fit-content;
    margin: 0.15em auto 0;
    padding: 0.1em 0.6em;
    border-radius: 0.3em;
    background: #8f2a22;
    color: #fff;
    font-size: 1.05em;
    font-weight: 700;
  }
  .wins {
    animation: throb 1s infinite alternate;
  }
  .verdict {
    animation: stamp 0.3s ease-in;
  }
  .won {
    background: #1d6c42;
  }
  .events,
  .emperor {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2.5cqw;
  }
  .emperor div {
    flex: none;
    width: min(62cqh, 45cqw, 15rem);
    filter: drop-shadow(0 0 1.5rem #ffd978);
    animation: stamp 0.5s ease-out;
  }
  .captions {
    flex-basis: 100%;
    color: #ffe2a0;
    font-size: clamp(0.85rem, 4.6cqh, 1.2rem);
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
  }
  .captions span {
    margin-inline: 0.2em;
  }
  @container stage (width > 56rem) {
    .busy .attempt {
      --party-height: 24cqh;
      max-width: 58cqw;
    }
    .both .attempt {
      max-width: 44cqw;
    }
    .both .attempt :global(.mission) {
      display: none;
    }
  }
  /* With little room, the party makes way for what is happening to it. */
  @container stage (width <= 56rem) {
    .busy .attempt {
      flex-basis: 100%;
    }
    .busy .attempt :global(.party) {
      display: none;
    }
  }
  @container stage (height < 13rem) {
    .busy .attempt :global(.needs) {
      display: none;
    }
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }
  @keyframes throb {
    to {
      box-shadow: 0 0 1rem 0.2rem #ff6a55;
    }
  }
</style>
