<!-- A rival's Call for Aid, and this seat's answer as it is put together. -->
<script lang="ts">
  import { toggled, type AidDraft } from "../session/drafts";
  import { getSession } from "../session/session.svelte";
  import { getVerdict } from "../session/verdict.svelte";
  import Words from "../session/Words.svelte";
  import Stepper from "../ui/Stepper.svelte";
  import { DECK_NAMES } from "../words/cards";
  import { count, percent } from "../words/format";
  import { PROMISE_NAMES } from "../words/deals";
  import { card, say, who } from "../words/sentence";
  import Lineup from "./Lineup.svelte";
  import { membersOf } from "./party";

  let { draft = $bindable() }: { draft: AidDraft } = $props();
  const session = getSession();
  const verdict = getVerdict();
  const { attempter, seats } = $derived(session.view);
  const prompt = $derived(session.scene.private?.prompt);
  const { card: mission = "", party = [], lacking = [], points = 0 } = $derived(prompt!.question);
  const bounty = $derived(prompt?.bounty ?? []);
  const kinds = $derived([...new Set(bounty)]);
  const left = $derived(seats[attempter].short - points);

  type Deck = AidDraft["decks"][number];
  const among = (decks: Deck[], deck: Deck) => decks.filter((each) => each === deck).length;

  function askFor(deck: Deck, cards: number) {
    draft.decks = [...draft.decks.filter((each) => each !== deck), ...Array(cards).fill(deck)];
    draft.share = draft.decks.length;
  }
</script>

<div class="offer">
  <Lineup
    {mission}
    lacks={lacking}
    party={[
      ...membersOf(session, attempter, party),
      ...membersOf(session, session.seat ?? -1, draft.crew),
    ]}
  >
    {#snippet heading()}
      <Words sentence={say`${card(mission)}: ${count(points, "point")} for ${who(attempter)},`} />
      <b class={{ bad: left <= 0 }}>{left > 0 ? `leaving ${left} to go.` : "and the game!"}</b>
    {/snippet}
    <div class="row terms">
      {#if kinds.length > 1}
        {#each kinds as deck (deck)}
          <Stepper
            label="{DECK_NAMES[deck]} cards for you"
            bind:value={() => among(draft.decks, deck), (cards) => askFor(deck, cards)}
            most={among(bounty, deck)}
          />
        {/each}
      {:else if bounty.length}
        <Stepper label="Bounty for you" bind:value={draft.share} most={bounty.length} />
      {/if}
      {#if prompt?.most_coal}<Stepper
          label="Coal you pay"
          bind:value={draft.coal}
          most={prompt.most_coal}
        />{/if}
      {#each PROMISE_NAMES as [kind, name] (kind)}
        <button
          class="button"
          aria-pressed={draft.demands.includes(kind)}
          onclick={() => (draft.demands = toggled(draft.demands, kind))}
        >
          They owe {name}
        </button>
      {/each}
      {#if prompt?.may_roll}
        <button
          class="button"
          aria-pressed={draft.rolls}
          onclick={() => (draft.rolls = !draft.rolls)}
        >
          I make the roll{typeof verdict.answer?.odds === "number"
            ? `: ${percent(verdict.answer.odds)}`
            : ""}
        </button>
      {/if}
    </div>
    {#if verdict.refusal}<p class="bad" aria-live="polite">{verdict.refusal}</p>{/if}
  </Lineup>
</div>

<style>
  .offer {
    --party-height: 20cqh;
  }
  .terms {
    justify-content: center;
    gap: 0.25rem 0.5rem;
    font-size: 0.92rem;
  }
</style>
