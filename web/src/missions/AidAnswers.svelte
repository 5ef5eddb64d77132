<!-- The answers to this seat's Call for Aid. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { percent } from "../language/format";
  import { t } from "../language/messages.svelte";
  import { card, joined, say, who, type Sentence } from "../language/sentence";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import type { Aid } from "../wire/types";
  import { price } from "../words/deals";
  import Lineup from "./Lineup.svelte";
  import { membersOf } from "./party";

  const session = getSession();
  const aids = $derived(session.prompt?.question.aids ?? []);

  function offerText(aid: Aid, crew: { card: string }[]): Sentence {
    const { seat, coal, rolls } = aid;
    const cards = joined(crew.map((each) => card(each.card)));
    const facts = { who: who(seat), crew: cards, coal, price: price(aid) };
    if (coal) return say(rolls ? "mission-sends.paying-rolling" : "mission-sends.paying", facts);
    return say(rolls ? "mission-sends.rolling" : "mission-sends", facts);
  }
</script>

<Lineup mission={session.prompt?.question.card ?? ""} party={[]}>
  {#snippet heading()}<h2>{t("mission-answers")}</h2>{/snippet}
  <ul aria-label={t("mission-offers")}>
    {#each aids as aid (aid.seat)}
      {const crew = $derived(membersOf(session, aid.seat, aid.crew))}
      {const choice = $derived(session.choices.find(({ action }) => action.seat === aid.seat))}
      <li class="panel">
        <div class="crew">
          {#each crew as member, index (index)}<div><Card id={member.card} /></div>{/each}
        </div>
        <p aria-live="polite">
          <Words plain sentence={offerText(aid, crew)} />
          {#if typeof choice?.odds === "number"}{t("mission-aided-odds", {
              odds: percent(choice.odds),
            })}{/if}
          {#if choice?.lacks_coal}<span class="bad">
              {t("mission-still-short", { coal: choice.lacks_coal })}
            </span>{/if}
        </p>
        {#if aid.share && session.scene.chairs[aid.seat].bot}
          <button
            class="button"
            aria-label={t("mission-haggle.spoken", { name: session.name(aid.seat) })}
            onclick={() => session.move({ type: "Haggle", seat: aid.seat })}
          >
            {t("mission-haggle")}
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
