<!-- What is in the air: the attempt, the stack of Interrupts, and the dice. -->
<script lang="ts">
  import Die from "../art/Die.svelte";
  import { getLibrary } from "../cards/library";
  import { list } from "../words/cards";
  import { sum } from "../words/deals";
  import { outcome } from "../words/log";
  import { card, say, who } from "../words/sentence";
  import Piece from "../session/Piece.svelte";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";

  const session = getSession();
  const library = getLibrary();
  const { attempt, attempter, interrupts, rolls, party_lacks } = $derived(session.view);
  const settled = $derived(rolls.length ? null : session.lastCombat);
  const scores = $derived(settled?.scores ?? rolls);
</script>

{#if attempt || interrupts.length || scores.length}
  <div class="action panel" data-place="stack">
    {#if attempt}
      <p>
        <Words
          sentence={say`${who(attempter)} set out on ${card(attempt.mission)}${attempt.helper < 0 ? "" : say`, with ${who(attempt.helper)}`}.`}
        />
        {#if attempt.doomed}<b class="bad">It is doomed.</b>{:else if party_lacks.length}<b
            class="bad"
          >
            The party lacks {list(party_lacks)}.
          </b>{/if}
      </p>
    {/if}
    {#if interrupts.length}
      <ol aria-label="The stack, next to resolve first">
        {#each interrupts.toReversed() as stacked, index (index)}
          <li>
            <Piece card={stacked.card} />
            <p>
              <b class={{ cancelled: stacked.cancelled }}>
                <Words sentence={say`${who(stacked.seat)}: ${card(stacked.card)}`} />
              </b>
              <span class="quiet">
                {stacked.cancelled ? "Cancelled." : library.face(stacked.card).text}
              </span>
            </p>
          </li>
        {/each}
      </ol>
    {/if}
    {#each scores as score, index (index)}
      <div class="roll">
        {#if score.roll.die}<Die face={score.roll.die} />{/if}
        <p>
          <Words
            sentence={say`${score.roll.card ? card(score.roll.card) : who(score.roll.seat)}: ${sum(score, settled?.scores[1 - index]?.roll.defense)}.`}
          />
          {#if settled && index === scores.length - 1}
            <b class={scores.length > 1 ? "" : score.won ? "good" : "bad"}>
              <Words sentence={outcome(settled)} />
            </b>
          {/if}
        </p>
      </div>
    {/each}
  </div>
{/if}

<style>
  .action,
  ol {
    display: grid;
    gap: 0.4rem;
  }
  .action {
    --width: 2.8rem;
    padding: 0.55rem 0.7rem;
    font-size: 0.98rem;
    line-height: 1.15;
  }
  li,
  .roll {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
  li b {
    display: block;
  }
  .cancelled {
    text-decoration: line-through;
  }
</style>
