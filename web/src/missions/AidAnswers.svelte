<!-- The answers to this seat's Call for Aid. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import { percent } from "../words/format";
  import { pledges, price } from "../words/deals";
  import { card, joined, say, who } from "../words/sentence";
  import Lineup from "./Lineup.svelte";
  import { membersOf } from "./party";

  const session = getSession();
  const aids = $derived(session.prompt?.question.aids ?? []);
</script>

<Lineup mission={session.prompt?.question.card ?? ""} party={[]}>
  {#snippet heading()}<h2>Answers to your call</h2>{/snippet}
  <ul aria-label="Offers of aid">
    {#each aids as aid (aid.seat)}
      {const crew = $derived(membersOf(session, aid.seat, aid.crew))}
      {const choice = $derived(session.choices.find(({ action }) => action.seat === aid.seat))}
      <li class="panel">
        <div class="crew">
          {#each crew as member, index (index)}<div><Card id={member.card} /></div>{/each}
        </div>
        <p aria-live="polite">
          <Words
            plain
            sentence={say`${who(aid.seat)} sends ${joined(crew.map((each) => card(each.card)))}${pledges(aid)}, for`}
          />
          <b><Words sentence={price(aid)} />.</b>
          {#if typeof choice?.odds === "number"}The roll: {percent(choice.odds)}.{/if}
          {#if choice?.lacks_coal}<span class="bad">
              Still {choice.lacks_coal} Coal short.
            </span>{/if}
        </p>
        {#if aid.share && session.scene.chairs[aid.seat].bot}
          <button class="button" onclick={() => session.move({ type: "Haggle", seat: aid.seat })}>
            Haggle<span class="unseen"> with {session.name(aid.seat)}</span>
          </button>
        {/if}
      </li>
    {/each}
  </ul>
</Lineup>

<style>
  ul {
    display: grid;
    gap: 0.4rem;
    max-width: 46rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.5rem 0.6rem;
  }
  .crew {
    display: flex;
    gap: 0.2rem;
  }
  .crew div {
    width: min(20cqh, 11cqw, 6.5rem);
  }
  p {
    flex: 1;
    font-size: clamp(0.9rem, 4.6cqh, 1.15rem);
    line-height: 1.15;
  }
</style>
