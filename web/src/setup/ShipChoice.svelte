<script lang="ts">
  import { t } from "../language/messages.svelte";
  import type { Face } from "../wire/types";

  type Props = {
    label: string;
    none?: string;
    faces: Face[];
    ship: string | null;
    onchange: (ship: string | null) => void;
  };
  let { label, none, faces, ship, onchange }: Props = $props();
  const chosen = $derived(faces.find((face) => face.id === ship));
</script>

<label class="field">
  {label}
  <select bind:value={() => ship, onchange}>
    <option value={null}>{none ?? t("setup-ship-blind")}</option>
    {#each faces.filter((face) => face.type === "ship") as face (face.id)}<option value={face.id}>
        {face.name}
      </option>{/each}
  </select>
</label>
{#if chosen}
  <p class="quiet">
    {t("setup-ship-figures", {
      crew: chosen.crew_rating ?? 0,
      tech: chosen.tech_rating ?? 0,
      points: chosen.victory_total ?? 0,
    })}
    {chosen.text}
  </p>
{/if}
