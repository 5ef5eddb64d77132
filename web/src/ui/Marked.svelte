<!-- A message with tags in it. <b>, <i> and <code> need nothing more. Any other tag is a link to the
address that is given under its name, or is drawn by the snippet of that name. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { piecesOf, type Sentence } from "../language/sentence";

  type Props = {
    sentence: Sentence;
    [tag: string]: Sentence | string | Snippet<[string]>;
  };
  let { sentence, ...tags }: Props = $props();
</script>

{#each piecesOf(sentence) as { part, tag }, index (index)}
  {const text = $derived(String(part))}
  {const drawn = $derived(tags[tag ?? ""])}
  {#if typeof drawn === "function"}
    {@render drawn(text)}
  {:else if typeof drawn === "string"}
    <a href={drawn}>{text}</a>
  {:else if tag}
    <svelte:element this={tag} translate={tag === "code" ? "no" : undefined}>{text}</svelte:element>
  {:else}
    {text}
  {/if}
{/each}
