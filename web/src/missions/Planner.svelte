<!-- A Mission that has been chosen: how it stands, and the party that would go. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { list, percent } from "../language/format";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import type { AttemptDraft } from "../session/drafts";
  import { getSession } from "../session/session.svelte";
  import { getVerdict } from "../session/verdict.svelte";
  import Words from "../session/Words.svelte";
  import Stepper from "../ui/Stepper.svelte";
  import { several } from "../words/questions";
  import Lineup from "./Lineup.svelte";
  import { membersOf } from "./party";

  let { draft = $bindable() }: { draft: AttemptDraft } = $props();
  const session = getSession();
  const library = getLibrary();
  const verdict = getVerdict();
  const { mission } = $derived(draft);
  const face = $derived(library.face(mission));
  const { coal } = $derived(library.catalogue.prices[mission]);
  const prospect = $derived(
    session.scene.private?.prospects.find((each) => each.mission === mission),
  );
  const open = $derived(session.attempts?.choices.find(({ action }) => action.card === mission));
  const hasSpare = $derived(!!open?.party && draft.party.length > open.party.length);
  const whyNot = $derived(session.worded(session.attempts?.reasons?.[mission]));
  const lacks = $derived((open && verdict.answer ? verdict.answer.lacks : prospect?.lacks) ?? []);
  const helpers = $derived(lacks.length ? (verdict.answer?.helpers ?? []) : []);
  const odds = $derived(open ? verdict.answer?.odds : prospect?.odds);
</script>

<Lineup
  {mission}
  party={membersOf(session, session.seat ?? -1, draft.party)}
  lacks={open ? lacks : undefined}
  supplies={session.guide?.supplies[mission]}
>
  {#snippet heading()}
    <h2><bdi>{face.name}</bdi></h2>
  {/snippet}
  <p aria-live="polite">
    <b class={{ good: prospect?.wins }}>
      {t(prospect?.wins ? "mission-points-to-win" : "mission-points", {
        points: prospect?.points ?? 0,
      })}
    </b>
    {face.text}
    {#if typeof odds === "number"}<b>{t("mission-your-odds", { odds: percent(odds) })}</b>{/if}
    {#if whyNot}<span class="bad">{whyNot}</span>{:else if lacks.length}
      {t("mission-you-lack", { keywords: list(lacks.map((each) => library.label(each))) })}
    {/if}
    {#if helpers.length}<Words sentence={say("mission-could-lend", several(helpers))} />{/if}
    {#if prospect?.lacks_coal && !whyNot}<span class="bad">
        {t("mission-coal-short", { coal: prospect.lacks_coal })}
      </span>{/if}
  </p>
  {#if open && coal && (prospect?.lacks_coal || verdict.answer?.helpers?.length)}
    <Stepper label={t("mission-coal-to-ask")} bind:value={draft.coal} most={coal} />
  {:else if open}
    <p class="quiet aside">
      {hasSpare ? t("mission-spare") : ""}
      {t("mission-tap-crew")}
    </p>
  {/if}
</Lineup>

<style>
  h2 {
    font-size: 1.1em;
  }
  p {
    max-width: 40rem;
    font-size: clamp(0.86rem, 4.4cqh, 1.1rem);
    line-height: 1.15;
  }
  @container stage (height < 21rem) {
    .aside {
      display: none;
    }
  }
</style>
