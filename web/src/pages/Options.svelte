<script lang="ts">
  import type { HouseRules, Settings } from "../wire/types";
  import { CLOCKS, HOUSE_RULES, PACES } from "../words/options";

  type Props = {
    settings: Settings;
    mostSeats: number;
    company?: boolean;
    disabled?: boolean;
    onchange: (settings: Settings) => void;
  };
  let { settings, mostSeats, company = false, disabled = false, onchange }: Props = $props();
  const set = (change: Partial<Settings>) => onchange({ ...settings, ...change });
  const rules = Object.keys(HOUSE_RULES) as (keyof HouseRules)[];
</script>

<fieldset class="stack" {disabled} aria-label="Options">
  <div class="row">
    <label class="field">
      Seats
      <select bind:value={() => settings.seats, (seats) => set({ seats })}>
        {#each { length: mostSeats - 1 }, index (index)}<option value={index + 2}>
            {index + 2}
          </option>{/each}
      </select>
    </label>
    <label class="field">
      Ships
      <select bind:value={() => settings.choose_ships, (choose_ships) => set({ choose_ships })}>
        <option value={false}>Drawn blind</option>
        <option value={true}>Chosen</option>
      </select>
    </label>
    <label class="field">
      Pace
      <select bind:value={() => settings.pace, (pace) => set({ pace })}>
        {#each Object.entries(PACES) as [pace, name] (pace)}<option value={pace}>
            {name}
          </option>{/each}
      </select>
    </label>
    {#if company}
      <label class="field">
        Clock
        <select bind:value={() => settings.clock, (clock) => set({ clock })}>
          {#each Object.entries(CLOCKS) as [clock, name] (clock)}<option value={clock}>
              {name}
            </option>{/each}
        </select>
      </label>
    {/if}
  </div>
  <label class="check">
    <input
      type="checkbox"
      bind:checked={() => settings.fast_start, (fast_start) => set({ fast_start })}
    />
    Fast start: two Catalyst cards each
  </label>
  <fieldset>
    <legend>House rules</legend>
    {#each rules as rule (rule)}
      <label class="check">
        <input
          type="checkbox"
          bind:checked={
            () => settings.rules[rule], (on) => set({ rules: { ...settings.rules, [rule]: on } })
          }
        />
        {HOUSE_RULES[rule]}
      </label>
    {/each}
  </fieldset>
</fieldset>
