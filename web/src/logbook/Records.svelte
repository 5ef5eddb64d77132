<script lang="ts">
  import { t } from "../language/messages.svelte";
  import type { Scoreline } from "../wire/types";

  type Props = { of: "ships" | "captains" | "friends"; lines: Record<string, Scoreline> };
  let { of, lines }: Props = $props();
  const COLUMNS = ["name", "games", "wins", "losses"] as const;
  const sorted = $derived(Object.entries(lines).sort(([, a], [, b]) => b.games - a.games));
</script>

{#if sorted.length}
  <details class="panel">
    <summary>{t(`logbook-${of}`)}</summary>
    <table class="figures-table">
      <thead>
        <tr>
          {#each COLUMNS as column (column)}<th>{t(`logbook-${of}.${column}`)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each sorted as [key, { name, games, wins, losses }] (key)}
          <tr><td><bdi>{name}</bdi></td><td>{games}</td><td>{wins}</td><td>{losses}</td></tr>
        {/each}
      </tbody>
    </table>
  </details>
{/if}

<style>
  details {
    padding: 0 0.9rem;
  }
  table {
    margin-bottom: 0.7rem;
  }
</style>
