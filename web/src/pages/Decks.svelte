<script lang="ts">
  import { untrack } from "svelte";
  import WithSets from "../cards/WithSets.svelte";
  import Builder from "../decks/Builder.svelte";
  import { OpenDeck } from "../decks/deck.svelte";
  import { t } from "../language/messages.svelte";
  import SetChoice from "../setup/SetChoice.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { queried, tableAddress } from "../wire/address";
  import { reasonOf } from "../wire/api";

  let { code }: { code: string } = $props();
  const table = queried("table");
  const opening = OpenDeck.open(untrack(() => code));
</script>

<main class="page stack">
  <Masthead title={t("builder-title")} />
  {#await opening then deck}
    {#if table}
      <p>
        <button class="button main" onclick={() => deck.leaveFor(tableAddress(table))}>
          {t("builder-back")}
        </button>
      </p>
    {/if}
    {#if deck.own}<SetChoice sets={deck.sets} onchange={(sets) => deck.change({ sets })} />{/if}
    {#key deck.pool}<WithSets sets={deck.pool.split("+")}><Builder open={deck} /></WithSets>{/key}
  {:catch error}<Trouble text={reasonOf(error)} />{/await}
</main>

<style>
  main {
    max-width: 88rem;
  }
</style>
