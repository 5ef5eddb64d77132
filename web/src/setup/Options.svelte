<script lang="ts">
  import { editionOf, together } from "../cards/collection.svelte";
  import { t } from "../language/messages.svelte";
  import SetChoice from "./SetChoice.svelte";
  import type { HouseRules, Settings } from "../wire/types";
  import { CLOCK_CHOICES, PACE_CHOICES, shipsBy, USUAL_SETTINGS } from "./settings";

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
  const rules = Object.keys(USUAL_SETTINGS.rules) as (keyof HouseRules)[];
</script>

<fieldset class="stack" {disabled} aria-label={t("setup-options")}>
  <div class="row">
    <label class="field">
      {t("setup-variant")}
      <select bind:value={() => settings.variant, setVariant}>
        <option value="standard">{t("setup-variant-standard")}</option>
        <option value="retribution">{t("setup-variant-retribution")}</option>
      </select>
    </label>
    {#if settings.variant === "standard"}
      <label class="field">
        {t("setup-seats")}
        <select bind:value={() => settings.seats, (seats) => set({ seats })}>
          {#each { length: mostSeats - 1 }, index (index)}<option value={index + 2}>
              {index + 2}
            </option>{/each}
        </select>
      </label>
      <label class="field whole">
        {t("setup-ships")}
        <select
          bind:value={
            () => shipsBy(settings),
            (way) => set({ choose_ships: way === "any", ship_offers: way === "two" ? 2 : 0 })
          }
        >
          <option value="two">{t("setup-ships-two")}</option>
          <option value="blind">{t("setup-ships-blind")}</option>
          <option value="any">{t("setup-ships-any")}</option>
        </select>
      </label>
    {/if}
    <label class="field">
      {t("setup-pace")}
      <select bind:value={() => settings.pace, (pace) => set({ pace })}>
        {#each PACE_CHOICES as pace (pace)}<option value={pace}>
            {t(`option-pace-${pace}`)}
          </option>{/each}
      </select>
    </label>
    <label class="field">
      {t("setup-bots")}
      <select bind:value={() => settings.bot, (bot) => set({ bot })}>
        <option value="easy">{t("setup-bots-easy")}</option>
        <option value="standard">{t("setup-bots-standard")}</option>
        <option value="hard">{t("setup-bots-hard")}</option>
      </select>
    </label>
    {#if company}
      <label class="field">
        {t("setup-clock")}
        <select bind:value={() => settings.clock, (clock) => set({ clock })}>
          {#each CLOCK_CHOICES as clock (clock)}<option value={clock}>
              {t(`option-clock-${clock}`)}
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
    {t("setup-fast-start")}
  </label>
  <SetChoice sets={settings.sets} onchange={(sets) => set({ sets })} />
  <fieldset>
    <legend>{t("setup-house-rules")}</legend>
    {#each rules as rule (rule)}
      <label class="check">
        <input
          type="checkbox"
          bind:checked={
            () => settings.rules[rule], (on) => set({ rules: { ...settings.rules, [rule]: on } })
          }
        />
        {t(`option-house-rule-${rule}`)}
      </label>
    {/each}
  </fieldset>
</fieldset>
