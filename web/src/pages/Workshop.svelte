<script lang="ts">
  import { untrack } from "svelte";
  import { collection } from "../cards/collection.svelte";
  import { KeptDocument } from "../documents/kept.svelte";
  import { t } from "../language/messages.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { reasonOf } from "../wire/api";
  import Editor from "../workshop/Editor.svelte";
  import Shelf from "../workshop/Shelf.svelte";

  let { code }: { code: string } = $props();
  const opening = untrack(() => code && Promise.all([KeptDocument.open(code), collection.load()]));
</script>

<main class={["page", "stack", { wide: opening }]}>
  <Masthead title={t("workshop-title")}>
    {#if opening}<a href="workshop">{t("workshop-all-sets")}</a>{/if}
  </Masthead>
  {#if opening}
    {#await opening then [kept]}<Editor {kept} />{:catch error}<Trouble
        text={reasonOf(error)}
      />{/await}
  {:else}
    <Shelf />
  {/if}
</main>

<style>
  .wide {
    max-width: 88rem;
  }
</style>
