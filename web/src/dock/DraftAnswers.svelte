<!-- Sending the move that is being put together on the stage, or giving it up. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import { embark, type AttemptDraft, type Draft, type TradeDraft } from "../session/drafts";
  import { confirm } from "../session/moves";
  import { getSession } from "../session/session.svelte";
  import { getVerdict, moveOf } from "../session/verdict.svelte";

  const SEND = {
    aid: "dock-offer-aid",
    trade: "dock-send-offer",
    pirate: "dock-send-offer",
    bid: "dock-send-bid",
    accept: "dock-make-trade",
  } as const;

  let { draft }: { draft: Draft } = $props();
  const session = getSession();
  const library = getLibrary();
  const verdict = getVerdict();
  const move = $derived(moveOf(draft));

  function setOut(attempt: AttemptDraft, call: boolean, coalShort = 0) {
    const move = embark(attempt, call);
    confirm(
      session,
      session.topic === "mission" ? move : { type: "SkipTo", move },
      coalShort ? say("dock-warn-coal-short", { coal: coalShort }) : null,
      t("dock-anyway-set-out"),
    );
  }

  /** Half an offer can be put to the table, but a promise would be lost from it. */
  const isAQuestion = ({ counters, promises, demands }: TradeDraft) =>
    !move && counters === null && !promises.length && !demands.length;
</script>

{#if draft.kind === "aid" || draft.kind === "bid"}
  <button class="button" data-passes onclick={() => session.act({ kind: "pass" })}>
    {t("dock-decline")}
  </button>
{:else}
  <button class="button" onclick={() => session.putDown()}>{t("common-back")}</button>
{/if}

{#if draft.kind === "attempt"}
  {const attempt = $derived(draft)}
  {const prospect = $derived(
    session.scene.private?.prospects.find((each) => each.mission === attempt.mission),
  )}
  {const lacks = $derived((verdict.answer ? verdict.answer.lacks : prospect?.lacks) ?? [])}
  {const needsAid = $derived(!!(lacks.length || prospect?.lacks_coal))}
  {#if session.attempts?.choices.some(({ action }) => action.card === attempt.mission)}
    {#if needsAid || (verdict.answer?.helpers?.length && !session.scene.lesson)}
      <button
        class={["button", { main: needsAid }]}
        disabled={!draft.party.length || (!!verdict.answer && !verdict.answer.helpers?.length)}
        onclick={() => setOut(attempt, true)}
      >
        {t("dock-call")}
      </button>
    {/if}
    {#if !lacks.length}
      <button
        class={["button", { main: !needsAid }]}
        disabled={!draft.party.length}
        onclick={() => setOut(attempt, false, prospect?.lacks_coal)}
      >
        {t("dock-set-out")}
      </button>
    {/if}
  {/if}
{:else if draft.kind === "trade" && isAQuestion(draft) && draft.wants.length}
  {const [want] = $derived(draft.wants)}
  <button class="button main" onclick={() => session.move({ type: "Want", want })}>
    {library.meaning(want).kind === "card"
      ? t("dock-ask-price")
      : t("dock-who-has", { goods: library.words(want) })}
  </button>
{:else if draft.kind === "trade" && isAQuestion(draft) && draft.cards.length}
  {const [card] = $derived(draft.cards)}
  <button class="button main" onclick={() => session.move({ type: "Sell", card })}>
    {t("dock-ask-bids")}
  </button>
{:else}
  <button
    class="button main"
    disabled={!move || !!verdict.refusal}
    onclick={() => move && session.move(move)}
  >
    {t(SEND[draft.kind])}
  </button>
{/if}
