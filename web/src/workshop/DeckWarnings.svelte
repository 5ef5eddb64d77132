<!-- The owner's decks that hold a card which this set no longer has in play. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { collection } from "../cards/collection.svelte";
  import type { KeptDocument } from "../documents/kept.svelte";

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
    <p class="bad" role="alert">
      Your deck <a href="decks/{id}"><bdi>{name}</bdi></a> holds cards that are now unfinished,
      removed, or named like another of its cards:
      <bdi>{lacking.map((card) => card.name).join(", ")}</bdi>.
    </p>
  {/if}
{/each}
