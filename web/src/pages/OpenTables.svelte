<!-- The tables whose hosts are looking for players. -->
<script lang="ts">
  import { builtInNames } from "../cards/collection.svelte";
  import { playerName } from "../device/stored.svelte";
  import { t } from "../language/messages.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { goToTable, reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import type { Advert } from "../wire/types";

  const REFRESH_MS = 5000;
  let adverts: Advert[] = $state.raw([]);
  let trouble = $state("");
  let loading = false;

  async function load() {
    if (document.hidden || loading) return;
    loading = true;
    const found = await api.openTables().catch((): Advert[] => []);
    // Those on show keep their order, so that a press lands on the table that was meant.
    const kept = adverts.flatMap(({ code }) => found.filter((each) => each.code === code));
    adverts = [...kept, ...found.filter((each) => !kept.includes(each))];
    loading = false;
  }

  $effect(() => {
    void load();
    const timer = setInterval(load, REFRESH_MS);
    return () => clearInterval(timer);
  });

  function join({ code }: Advert) {
    const name = playerName.value.trim() || t("common-name-player");
    trouble = "";
    goToTable(() => api.joinTable(code, { name })).catch((error) => {
      trouble = reasonOf(error);
      void load();
    });
  }

  const details = ({ variant, sets, own_cards, clock }: Advert) => [
    ...(variant === "retribution" ? [t("setup-variant-retribution")] : []),
    ...sets.map((key) => builtInNames()[key] ?? key),
    ...(own_cards ? [t("home-open-own-cards")] : []),
    clock === "none" ? t("home-open-no-clock") : t(`option-clock-${clock}`),
  ];
</script>

<svelte:document onvisibilitychange={load} />

<Trouble text={trouble} />
{#if adverts.length}
  <section class="stack" aria-labelledby="open-tables">
    <h2 id="open-tables">{t("home-open")}</h2>
    <ul class="stack">
      {#each adverts as advert (advert.code)}
        <li class="panel">
          <p>
            <b><bdi>{advert.host}</bdi></b> ·
            {t("home-open-seats", { free: advert.free, seats: advert.seats })}
            <span class="quiet">{details(advert).join(" · ")}</span>
          </p>
          <button
            class="button"
            aria-label={t("home-open-sit.spoken", { name: advert.host })}
            onclick={() => join(advert)}
          >
            {t("home-open-sit")}
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    gap: 0.4rem;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem;
    padding: 0.55rem 0.55rem 0.55rem 0.9rem;
  }
  p {
    overflow-wrap: anywhere;
  }
  span {
    display: block;
  }
</style>
