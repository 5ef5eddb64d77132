<!-- A card in a trade, as it is told: shown, described or face down. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import CardBack from "../cards/CardBack.svelte";
  import Label from "../cards/Label.svelte";
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";

  let { description }: { description: string } = $props();
  const library = getLibrary();
  const meaning = $derived(library.meaning(description));
</script>

<span class="described" aria-hidden="true">
  {#if meaning.kind === "card"}
    <Card id={meaning.card} />
  {:else}
    <CardBack
      deck={meaning.kind === "type" && meaning.type === "interrupt" ? "catalyst" : "manifest"}
    />
    <span class="tag">
      {#if meaning.kind === "keyword"}<Label label={meaning.keyword} />{/if}
      {meaning.kind === "keyword"
        ? library.label(meaning.keyword)
        : meaning.kind === "type"
          ? t(`common-type-${meaning.type}`)
          : t("trade-any")}
    </span>
  {/if}
</span>

<style>
  .described {
    position: relative;
    display: block;
    width: var(--width);
  }
  .tag {
    position: absolute;
    inset: 50% 0 auto;
    display: grid;
    justify-items: center;
    padding: 0.15em 0;
    overflow: hidden;
    background: var(--parchment);
    color: var(--ink);
    font-size: clamp(8.5px, var(--width) * 0.17, 1rem);
    font-weight: 700;
    line-height: 1;
    text-align: center;
    overflow-wrap: anywhere;
    translate: 0 -50%;
  }
</style>
