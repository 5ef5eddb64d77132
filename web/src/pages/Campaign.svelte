<script lang="ts">
  import Chart from "../campaign/Chart.svelte";
  import VoyageSheet from "../campaign/VoyageSheet.svelte";
  import { t } from "../language/messages.svelte";
  import { Loaded } from "../ui/loaded.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { queried } from "../wire/address";
  import * as api from "../wire/routes";
  import type { VoyageView } from "../wire/types";
  import { inWords } from "../words/voyages";

  const campaign = new Loaded(api.campaign);
  const voyages = $derived(campaign.value?.map(inWords) ?? []);
  const last = $derived(voyages.find(({ id }) => id === queried("after")));
  const next = $derived(
    [...voyages.slice(last ? voyages.indexOf(last) : 0), ...voyages].find(({ stars }) => !stars),
  );
  const stars = $derived(voyages.reduce((sum, each) => sum + each.stars, 0));
  let open: VoyageView | undefined = $state.raw();
</script>

<main class="page stack">
  <Masthead title={t("campaign-title")} />
  <Trouble text={campaign.trouble} />
  {#if last?.ending}
    <p class="panel padded">
      <b class="good">{last.name} {"★".repeat(last.stars)}</b>
      {last.ending}
      {#if last.stars < 2}<span class="quiet">
          {t("campaign-second-star", { goal: last.harder })}
        </span>{/if}
    </p>
  {/if}
  {#if voyages.length}
    <div class="row">
      {#if next}
        <button class="button main" onclick={() => (open = next)}>
          {t(next.tries ? "campaign-again" : "campaign-next", { voyage: next.name })}
        </button>
      {/if}
      <p>
        {t("campaign-stars", { stars, most: 2 * voyages.length })}
        <span class="quiet">{t("campaign-any-order")}</span>
      </p>
    </div>
    <Chart {voyages} {next} onpick={(voyage) => (open = voyage)} />
  {/if}
</main>
{#if open}<VoyageSheet voyage={open} onclose={() => (open = undefined)} />{/if}

<style>
  main {
    max-width: 64rem;
  }
</style>
