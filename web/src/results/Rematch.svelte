<script lang="ts">
  import { getSession } from "../session/session.svelte";
  import type { Scenario } from "../wire/types";

  const session = getSession();
  const { mine, rematch, scenario } = $derived(session.latest);
  const ONWARD: Record<Scenario["kind"], string> = {
    try_out: "Back to the workshop",
    voyage: "To the map",
    daily: "To today’s board",
    puzzle: "To the puzzles",
    practice: "Back to that game",
    club: "To the club",
  };

  async function ask() {
    if (await session.send({ type: "Rematch" })) location.assign(`t/${session.latest.rematch}`);
  }
</script>

{#if scenario}
  <a class={["button", { main: !scenario.rematches }]} href={scenario.back}>
    {ONWARD[scenario.kind]}
  </a>
{/if}
{#if mine.length && (!scenario || scenario.rematches)}
  <button class="button main" onclick={ask}>{rematch ? "Join the rematch" : "Rematch"}</button>
{:else if rematch}
  <a class="button main" href={location.pathname.replace(/\/t\/\w+/, `/t/${rematch}`)}>
    Watch the rematch
  </a>
{/if}
