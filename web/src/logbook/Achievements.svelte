<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import type { AchievementView } from "../wire/types";

  let { achievements }: { achievements: AchievementView[] } = $props();
  const sorted = $derived(achievements.toSorted((a, b) => (b.earned ?? 0) - (a.earned ?? 0)));
</script>

<h2>Achievements: {sorted.filter(({ earned }) => earned).length} of {sorted.length}</h2>
<ul aria-label="Achievements">
  {#each sorted as { id, name, text, earned, progress, needed } (id)}
    <li class={["panel", { earned }]}>
      <b>
        {#if earned}<Icon name="points" /><span class="unseen">Earned:</span>{/if}
        {name}
      </b>
      <span class="quiet">{text}{needed && !earned ? ` ${progress} of ${needed}.` : ""}</span>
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
  }
  .earned {
    border-color: var(--brass);
    background: #33290f;
    color: var(--brass);
  }
</style>
