<script lang="ts">
  import type { Scoreline } from "../wire/types";

  type Props = { title: string; headings: string[]; lines: Record<string, Scoreline> };
  let { title, headings, lines }: Props = $props();
  const sorted = $derived(Object.entries(lines).sort(([, a], [, b]) => b.games - a.games));
</script>

{#if sorted.length}
  <details class="panel">
    <summary>{title}</summary>
    <table class="figures-table">
      <thead>
        <tr>
          {#each headings as heading (heading)}<th>{heading}</th>{/each}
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
