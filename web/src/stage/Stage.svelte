<!-- The middle of the table: the Missions, and over them whatever is happening or being decided. -->
<script lang="ts">
  import SeatRequests from "../company/SeatRequests.svelte";
  import Recap from "../journal/Recap.svelte";
  import { t } from "../language/messages.svelte";
  import AidAnswers from "../missions/AidAnswers.svelte";
  import AidOffer from "../missions/AidOffer.svelte";
  import Missions from "../missions/Missions.svelte";
  import Planner from "../missions/Planner.svelte";
  import { isQuiet } from "../session/staging";
  import { getSession } from "../session/session.svelte";
  import CardsTray from "../trading/CardsTray.svelte";
  import Ideas from "../trading/Ideas.svelte";
  import Market from "../trading/Market.svelte";
  import TradeNews from "../trading/TradeNews.svelte";
  import TradeTray from "../trading/TradeTray.svelte";
  import Abilities from "./Abilities.svelte";
  import StageEvents from "./StageEvents.svelte";
  import Fault from "./Fault.svelte";
  import HeldCard from "./HeldCard.svelte";
  import Hint from "./Hint.svelte";
  import Opening from "./Opening.svelte";
  import Picker from "./Picker.svelte";
  import Reminder from "./Reminder.svelte";
  import Vote from "./Vote.svelte";

  const session = getSession();
  const { vote, fault, lesson, mine, reminders } = $derived(session.scene);
  const { staged, pausing } = $derived(session.playback);
  const draft = $derived(session.behind ? null : session.draft);
  const inReach = ({ zone, seat }: { zone: string; seat?: number }) =>
    seat === session.seat && ["hand", "crew"].includes(zone);
  const picks = $derived(
    session.choices.filter(
      ({ action }) => ["pick", "pay"].includes(action.kind) && (action.card || action.value),
    ),
  );
  const needsPicker = $derived(picks.some(({ action }) => !action.place || !inReach(action.place)));
  const offers = $derived(
    session.topic === "drop" ? [] : session.choices.filter(({ says }) => says),
  );
  const shown = $derived(session.prompt?.shown ?? []);
  const asksOnCards = $derived(offers.length + shown.length > 0);
  const covered = $derived(
    !!draft || needsPicker || asksOnCards || session.topic === "pick_aid" || !isQuiet(staged),
  );
  const news = $derived(session.behind ? [] : (session.scene.private?.trade_news ?? []));
  let read = $state("");
  const unread = $derived(news.length > 0 && JSON.stringify(news) !== read);
  // Whoever opened any other draft did so from a stage that showed the news.
  const newsOverCover = $derived(covered && (!draft || ["aid", "bid"].includes(draft.kind)));

  $effect(() => {
    if (!session.latest.private?.trade_news.length) read = "";
  });

  function hurry() {
    session.playback.hurry();
    if (!session.prompt) void session.ask({ type: "Hurry" });
  }
</script>

{#snippet tradeNews()}
  {#if unread}<TradeNews {news} onread={() => (read = JSON.stringify(news))} />{/if}
{/snippet}

<div class="stage" data-target="stage" data-place="stack">
  <div class={["missions", { covered }]}>
    <Missions />
    {#if !draft}<div class="market scrolls">
        {#if !covered}{@render tradeNews()}{/if}<Market />
      </div>
      <Ideas />{/if}
  </div>
  {#if covered}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="cover scrolls" role="group" aria-label={t("stage-label")} tabindex="0">
      <div class="content">
        {#if draft && session.draft?.kind === "attempt"}
          <Planner bind:draft={session.draft} />
        {:else if draft && session.draft?.kind === "aid"}
          <AidOffer bind:draft={session.draft} />
        {:else if draft && session.draft?.kind === "trade"}
          <TradeTray bind:draft={session.draft} />
        {:else if draft && session.draft && "wants" in session.draft && session.draft.kind !== "trade"}
          <CardsTray bind:draft={session.draft} />
        {:else if session.topic === "pick_aid"}
          <AidAnswers />
        {:else if needsPicker}
          <Picker {picks} />
        {:else if asksOnCards}
          <Abilities {offers} {shown} />
        {:else}
          <StageEvents {staged} />
        {/if}
      </div>
    </div>
  {/if}
  {#if pausing && !draft && !needsPicker && !asksOnCards && !isQuiet(staged)}
    <button class="hurry" onclick={hurry}><span>{t("stage-hurry")}</span></button>
  {/if}
  <div class="notes scrolls">
    {#if fault === "halted" || fault === "abandoned"}<Fault />{/if}
    {#if session.link}<SeatRequests />{/if}
    {#if vote}<Vote {vote} />{:else if reminders.length}<Reminder reminder={reminders[0]} />{/if}
    {#if newsOverCover}{@render tradeNews()}{/if}
    {#if session.advice}<Hint advice={session.advice} />{/if}
    {#if session.link && !lesson && mine.length === 1}<Recap /><Opening />{/if}
    {#if session.held}<HeldCard held={session.held} />{/if}
  </div>
</div>

<style>
  .stage {
    position: relative;
    height: 100%;
    container: stage / size;
  }
  .missions {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    height: 100%;
    isolation: isolate;
  }
  .market {
    display: grid;
    justify-self: center;
    gap: 0.25rem;
    min-width: min(100%, 30rem);
    max-width: min(100%, 44rem);
    max-height: 75cqh;
    padding-inline: 0.25rem;
  }
  /* Not `visibility` or `inert`: Chromium can leave those set on a child that was being animated. */
  .covered {
    content-visibility: hidden;
  }
  .cover,
  .hurry {
    position: absolute;
    inset: 0;
  }
  .cover {
    display: grid;
    padding: 0.3rem;
    outline-offset: -3px;
    background: radial-gradient(ellipse at center, #22345f, #0b1222 75%);
    animation: appear 0.15s;
  }
  .content {
    min-width: 0;
    margin: auto;
  }
  .hurry {
    width: 100%;
    outline-offset: -3px;
  }
  .hurry span {
    position: absolute;
    right: 0.5rem;
    bottom: 0.1rem;
    color: var(--mist);
    font-size: 0.75rem;
  }
  .notes {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    gap: 0.25rem;
    width: fit-content;
    min-width: min(100%, 30rem);
    max-width: min(100%, 44rem);
    max-height: 100%;
    margin: 0 auto;
    padding-inline: 0.25rem;
  }
  .notes > :global(:last-child) {
    margin-bottom: 0.25rem;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
