<!-- The Missions on the table, the nearest first. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import { prefersReducedMotion } from "svelte/motion";
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";
  import Mission from "./Mission.svelte";

  // Exhausted Crew count as Ready, or every attempt would shuffle the Missions.
  const DISTANCE = { ready: 0, exhausted: 0, in_hand: 0.6, lacking: 1 };
  const session = getSession();

  const missions = $derived.by(() => {
    const all = session.view.mission_rows.flat();
    const distance = (card: string) =>
      (session.guide?.supplies[card] ?? []).reduce((sum, each) => sum + DISTANCE[each], 0);
    return all
      .map((card, at) => ({
        card,
        key: `${card}:${all.slice(0, at).filter((each) => each === card).length}`,
      }))
      .sort((a, b) => distance(a.card) - distance(b.card));
  });
</script>

<section class="missions scrolls" aria-label={t("mission-all")} data-place="missions">
  <ul class={{ crowded: missions.length > 12 }}>
    {#each missions as { card, key } (key)}
      <li animate:flip={{ duration: prefersReducedMotion.current ? 0 : 300 }}>
        <Mission {card} />
      </li>
    {/each}
  </ul>
  {#if !missions.length}
    <p class="quiet">{t("mission-none")}</p>
  {/if}
</section>

<style>
  .missions {
    display: grid;
    height: 100%;
    padding: 0.3rem;
    container-type: inline-size;
  }
  ul {
    display: grid;
    grid-auto-rows: minmax(4.3rem, auto);
    grid-template-columns: repeat(auto-fill, minmax(9.2rem, 1fr));
    align-content: start;
    gap: 0.35rem;
  }
  p {
    text-align: center;
  }
  @container (width > 44rem) {
    ul {
      grid-auto-rows: minmax(min-content, 10.5rem);
      grid-template-columns: repeat(auto-fill, minmax(max(14rem, 23%), 1fr));
      align-content: safe center;
      gap: 0.55rem;
      min-height: 0;
    }
    .crowded {
      grid-template-columns: repeat(auto-fill, minmax(max(14rem, 18%), 1fr));
    }
  }
</style>
