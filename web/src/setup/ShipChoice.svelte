<script lang="ts">
  import type { Face } from "../wire/types";

  type Props = {
    label: string;
    none?: string;
    faces: Face[];
    ship: string | null;
    onchange: (ship: string | null) => void;
  };
  let { label, none = "Draw one blind", faces, ship, onchange }: Props = $props();
  const chosen = $derived(faces.find((face) => face.id === ship));
</script>

<label class="field">
  {label}
  <select bind:value={() => ship, onchange}>
    <option value={null}>{none}</option>
    {#each faces.filter((face) => face.type === "ship") as face (face.id)}<option value={face.id}>
        {face.name}
      </option>{/each}
  </select>
</label>
{#if chosen}
  <p class="quiet">
    {chosen.crew_rating} Crew, {chosen.tech_rating} Tech, {chosen.victory_total} points to win. {chosen.text}
  </p>
{/if}
