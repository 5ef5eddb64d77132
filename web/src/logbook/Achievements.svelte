<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { format, t } from "../language/messages.svelte";
  import type { AchievementView } from "../wire/types";

  let { achievements }: { achievements: AchievementView[] } = $props();
  const sorted = $derived(achievements.toSorted((a, b) => (b.earned ?? 0) - (a.earned ?? 0)));
</script>

<h2>
  {t("logbook-achievements-earned", {
    earned: sorted.filter(({ earned }) => earned).length,
    count: sorted.length,
  })}
</h2>
<ul aria-label={t("logbook-achievements")}>
  {#each sorted as { id, earned, progress, needed } (id)}
    <li class={["panel", { earned }]}>
      <b>
        {#if earned}<Icon name="points" /><span class="unseen">{t("logbook-earned")}</span>{/if}
        {format(`achievement-${id}`)}
      </b>
      <span class="quiet">
        {format(`achievement-${id}.text`)}
        {#if needed && !earned}{t("logbook-progress", { progress, needed })}{/if}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(13rem, 42vw), 1fr));
    gap: 0.4rem;
  }
  li {
    display: grid;
    align-content: start;
    padding: 0.5rem 0.7rem;
    border-color: var(--rule);
    box-shadow: none;
    font-size: 0.95rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .earned {
    border-color: var(--brass);
    background: #33290f;
    color: var(--brass);
  }
</style>
