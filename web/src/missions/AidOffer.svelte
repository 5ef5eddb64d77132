<!-- A rival's Call for Aid, and this seat's answer as it is put together. -->
<script lang="ts">
  import { percent } from "../language/format";
  import { t } from "../language/messages.svelte";
  import { card, say, who } from "../language/sentence";
  import { toggled, type AidDraft } from "../session/drafts";
  import { getSession } from "../session/session.svelte";
  import { getVerdict } from "../session/verdict.svelte";
  import Words from "../session/Words.svelte";
  import Stepper from "../ui/Stepper.svelte";
  import Lineup from "./Lineup.svelte";
  import { membersOf } from "./party";

  let { draft = $bindable() }: { draft: AidDraft } = $props();
  const PROMISES = ["aid", "bounty"] as const;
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
      {const facts = $derived({ mission: card(mission), points, who: who(attempter), left })}
      <span class={{ wins: left <= 0 }}>
        <Words sentence={say(left > 0 ? "mission-stakes" : "mission-stakes-game", facts)} />
      </span>
    {/snippet}
    <div class="row terms">
      {#if kinds.length > 1}
        {#each kinds as deck (deck)}
          <Stepper
            label={t(`mission-share-${deck}`)}
            bind:value={() => among(draft.decks, deck), (cards) => askFor(deck, cards)}
            most={among(bounty, deck)}
          />
        {/each}
      {:else if bounty.length}
        <Stepper label={t("mission-share")} bind:value={draft.share} most={bounty.length} />
      {/if}
      {#if prompt?.most_coal}<Stepper
          label={t("mission-coal-you-pay")}
          bind:value={draft.coal}
          most={prompt.most_coal}
        />{/if}
      {#each PROMISES as kind (kind)}
        <button
          class="button"
          aria-pressed={draft.demands.includes(kind)}
          onclick={() => (draft.demands = toggled(draft.demands, kind))}
        >
          {t(`mission-owe-${kind}`)}
        </button>
      {/each}
      {#if prompt?.may_roll}
        <button
          class="button"
          aria-pressed={draft.rolls}
          onclick={() => (draft.rolls = !draft.rolls)}
        >
          {typeof verdict.answer?.odds === "number"
            ? t("mission-i-roll-odds", { odds: percent(verdict.answer.odds) })
            : t("mission-i-roll")}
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
  .wins :global(b) {
    color: var(--bad);
  }
  .terms {
    justify-content: center;
    gap: 0.25rem 0.5rem;
    font-size: 0.92rem;
  }
</style>
