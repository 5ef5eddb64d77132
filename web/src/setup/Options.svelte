<script lang="ts">
  import { editionOf, together } from "../cards/collection.svelte";
  import SetChoice from "./SetChoice.svelte";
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

  function setVariant(variant: Settings["variant"]) {
    // The starter decks draw on both sets of an edition.
    const sets =
      variant === "retribution"
        ? together([...editionOf(settings.sets), ...settings.sets])
        : settings.sets;
    set({ variant, sets });
  }
  const rules = Object.keys(HOUSE_RULES) as (keyof HouseRules)[];
</script>

<fieldset class="stack" {disabled} aria-label="Options">
  <div class="row">
    <label class="field">
      Game
      <select bind:value={() => settings.variant, setVariant}>
        <option value="standard">Standard</option>
        <option value="retribution">Retribution</option>
      </select>
    </label>
    {#if settings.variant === "standard"}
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
        <select
          bind:value={
            () => (settings.choose_ships ? "any" : settings.ship_offers ? "two" : "blind"),
            (way) => set({ choose_ships: way === "any", ship_offers: way === "two" ? 2 : 0 })
          }
        >
          <option value="two">A choice of two</option>
          <option value="blind">Drawn blind</option>
          <option value="any">Chosen</option>
        </select>
      </label>
    {/if}
    <label class="field">
      Pace
      <select bind:value={() => settings.pace, (pace) => set({ pace })}>
        {#each Object.entries(PACES) as [pace, name] (pace)}<option value={pace}>
            {name}
          </option>{/each}
      </select>
    </label>
    <label class="field">
      Bots
      <select bind:value={() => settings.bot, (bot) => set({ bot })}>
        <option value="easy">Easy</option>
        <option value="standard">Standard</option>
        <option value="hard">Hard</option>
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
  <SetChoice sets={settings.sets} onchange={(sets) => set({ sets })} />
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
