<!-- A card at reading size, with the meaning of every term on it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import Marked from "../ui/Marked.svelte";
  import { explain } from "../words/glossary";
  import Card from "./Card.svelte";
  import { getLibrary } from "./library";

  let { id, keywords, children }: { id: string; keywords?: string[]; children?: Snippet } =
    $props();
  const library = getLibrary();
  const face = $derived(library.face(id));
  const labels = $derived(keywords ?? library.labels(face));
  const terms = $derived(library.terms(id));
</script>

<div class="reading">
  <div class="large"><Card {id} {keywords} /></div>
  <p class="unseen">{library.describe(face, labels)} {face.text}</p>
  <div class="stack">
    {@render children?.()}
    {#if face.plays_as !== face.text}<p>
        <b>{t("face-plays-as")}</b>
        {face.plays_as || t("face-no-effect")}
      </p>{/if}
    {#if face.manual}<p class="bad">
        {t("face-manual")}
      </p>{/if}
    {#if face.origin}<p class="quiet">
        <Marked sentence={say("face-origin", { set: face.origin })} />
      </p>{/if}
    <dl>
      {#each explain( face, terms, labels, (each) => library.label(each) ) as [term, meaning], index (index)}
        <div>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      {/each}
    </dl>
  </div>
</div>

<style>
  .reading {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.8rem 1rem;
  }
  .large {
    flex: 0 1 clamp(13rem, 34dvh, 18rem);
  }
  /* Here a card grows rather than cut anything off. */
  .large :global(.card) {
    aspect-ratio: auto;
  }
  .large :global(.card .face) {
    height: auto;
    min-height: 139.68cqw;
  }
  .large :global(.face .name) {
    height: auto;
    min-height: 17cqw;
    padding-block: 1.5cqw;
  }
  .stack {
    flex: 1 1 15rem;
  }
  dl {
    display: grid;
    gap: 0.4rem;
    margin: 0;
    color: var(--mist);
    font-size: 0.95rem;
  }
  dt,
  dd {
    display: inline;
    margin: 0;
  }
  dt {
    color: var(--brass);
    font-weight: 700;
  }
</style>
