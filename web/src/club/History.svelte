<!-- A club's games, the latest first. -->
<script lang="ts">
  import { moment, ordinal } from "../language/format";
  import { t } from "../language/messages.svelte";
  import type { ClubView, Placing } from "../wire/types";
  import type { OpenClub } from "./club.svelte";

  let { club, view }: { club: OpenClub; view: ClubView } = $props();
  let shown = $state(5);

  function told({ name, place, change, absence }: Placing): string {
    const notes = [
      absence && t(`club-absence-${absence}`),
      change && `${change > 0 ? "+" : "−"}${Math.abs(change)}`,
    ].filter(Boolean);
    const who = t(name ? "club-placing" : "club-placing-bot", { place: ordinal(place), name });
    return notes.length ? `${who} (${notes.join(", ")})` : who;
  }

  function showEarlier() {
    shown += 40;
    if (shown >= view.games.length) club.whole = true;
  }
</script>

{#if view.games.length}
  <h2>{t("club-history")}</h2>
  <ol aria-label={t("club-history")}>
    {#each view.games.slice(0, shown) as { code, ended, placings, entered_by }, index (index)}
      <li>
        {#if code}<a href="t/{code}">{moment(ended)}</a>{:else}{moment(ended)}{/if}:
        {placings.map(told).join(", ")}
        {#if entered_by}<span class="quiet">
            · {t("club-entered-by", { name: entered_by })}
          </span>{/if}
      </li>
    {/each}
  </ol>
  {#if shown < view.games.length || view.has_earlier}
    <button class="button" onclick={showEarlier}>{t("club-earlier")}</button>
  {/if}
{/if}

<style>
  li {
    padding: 0.35rem 0;
    border-bottom: 1px solid var(--rule);
  }
</style>
