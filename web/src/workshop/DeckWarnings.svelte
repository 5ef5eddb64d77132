<!-- The owner's decks that hold a card which this set no longer has in play. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { collection } from "../cards/collection.svelte";
  import type { KeptDocument } from "../documents/kept.svelte";
  import { isolated } from "../language/isolated";
  import { say } from "../language/sentence";
  import Marked from "../ui/Marked.svelte";

  let { kept }: { kept: KeptDocument } = $props();
  const inPlay = $derived(JSON.stringify(kept.opened.check.ids));
  const decks = $derived(collection.decksUsing(kept.id));

  $effect(() => {
    if (inPlay && untrack(() => decks.length)) collection.load().catch(() => {});
  });
</script>

{#each decks as { id, name, contents } (id)}
  {const lacking = $derived(contents.loose.filter(({ set, row }) => set === kept.id && row))}
  {#if lacking.length}
    {const cards = $derived(lacking.map((card) => isolated(card.name)).join(", "))}
    <p class="bad" role="alert">
      <Marked sentence={say("workshop-deck-warning", { deck: name, cards })} deck="decks/{id}" />
    </p>
  {/if}
{/each}
