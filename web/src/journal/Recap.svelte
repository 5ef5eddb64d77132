<!-- What happened while this table was out of sight. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { stored } from "../device/stored.svelte";
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";

  const WORTH_TELLING = 4;
  const session = getSession();
  const seen = stored(`seen:${session.scene.code}`, Infinity);
  let visibility = $state(document.visibilityState);
  let gap: { after: number; until: number } | null = $state.raw(null);
  const between = (after: number, until: number) => session.linesBetween(after, until);
  const missed = $derived.by(() => (gap ? between(gap.after, gap.until) : []));
  let away = true;
  // After a reconnection, what was missed arrives just after the connection itself.
  let wasOffline = false;

  $effect(() => {
    const { story, connected } = session;
    if (visibility === "hidden" || !connected) away = true;
    else
      untrack(() => {
        const [after, until] = [seen.value, story.at(-1)?.page ?? 0];
        const fresh = between(after, until);
        if (away && fresh.length >= WORTH_TELLING) {
          gap = { after, until };
          if (after + 1 < session.firstPage) session.fetchEarlier();
        }
        away &&= !fresh.length && wasOffline;
        seen.value = until;
      });
    wasOffline = !connected;
  });

  $effect(() => {
    if (session.busy) gap = null;
  });
</script>

<svelte:document bind:visibilityState={visibility} />

{#if missed.length}
  <section class="recap panel stack" aria-label={t("journal-recap")}>
    <div class="row">
      <h2>{t("journal-recap")}</h2>
      <button class="button" onclick={() => (gap = null)}>{t("journal-caught-up")}</button>
    </div>
    <ul>
      {#each missed as line, index (index)}<li class={line.tone}>
          <Words sentence={line.sentence} />
        </li>{/each}
    </ul>
  </section>
{/if}

<style>
  .recap {
    gap: 0.2rem;
    padding: 0.5rem 0.7rem;
    font-size: 0.95rem;
  }
  h2 {
    flex: 1;
    font-size: 1.15rem;
  }
  .turn {
    margin-top: 0.3rem;
    font-family: var(--display);
  }
</style>
