<script lang="ts">
  import { collection } from "../cards/collection.svelte";
  import WithSets from "../cards/WithSets.svelte";
  import { stored } from "../device/stored.svelte";
  import Output from "../documents/Output.svelte";
  import CardList from "../gallery/CardList.svelte";
  import { t } from "../language/messages.svelte";
  import SetChoice from "../setup/SetChoice.svelte";
  import { USUAL_SETTINGS } from "../setup/settings";
  import Masthead from "../ui/Masthead.svelte";
  import { queried, setQuery } from "../wire/address";
  import { connection } from "../wire/connection";

  const remembered = stored("gallery", USUAL_SETTINGS.sets);
  let sets = $state.raw(queried("sets")?.split(/[ +]/));
  const remember = () => (sets ??= collection.current(remembered.value));
  if (!queried("sets")) collection.load().then(remember, remember);

  function choose(chosen: string[]) {
    sets = remembered.value = chosen;
    setQuery("sets", chosen.join(" "));
  }
</script>

<main class="page stack">
  <Masthead title={t("gallery-title")} />
  {#if sets}
    {#if !connection.friend}<SetChoice {sets} onchange={choose} />{/if}
    <WithSets {sets}>
      {#if !connection.friend}<details class="panel">
          <summary>{t("gallery-output")}</summary>
          <Output sets={sets.join("+")} />
        </details>{/if}
      <CardList />
    </WithSets>
  {/if}
</main>

<style>
  main {
    max-width: 88rem;
  }
  details {
    padding: 0 0.9rem;
  }
</style>
