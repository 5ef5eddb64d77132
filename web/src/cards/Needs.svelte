<!-- What a Mission asks for, and how each requirement stands: by `supplies`, or by what a party `lacks`. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import type { Supply } from "../words/cards";
  import Label from "./Label.svelte";
  import { getLibrary } from "./library";

  /** It is asked for once for each member of the party, and shown once. */
  const ANY_CREW = "Crew"; // eslint-disable-line no-restricted-syntax -- An id in the data.

  type Props = { mission: string; supplies?: Supply[]; lacks?: string[]; lit?: string[] };
  let { mission, supplies, lacks, lit = [] }: Props = $props();
  const library = getLibrary();
  const needs = $derived(library.catalogue.needs[mission]);
  const count = (labels: string[], label: string) => labels.filter((each) => each === label).length;

  function stateOf(label: string, index: number): Supply | undefined {
    const supply = supplies?.[index];
    if (!lacks) return supply;
    if (count(needs.slice(index), label) > count(lacks, label)) return "ready";
    return supply && supply !== "ready" ? supply : "lacking";
  }
</script>

<span class="needs">
  {#each needs as label, index (index)}
    {const state = $derived(stateOf(label, index))}
    {#if label !== ANY_CREW || index === needs.lastIndexOf(label)}
      <Label
        {label}
        name={label === ANY_CREW ? t("face-party", { count: count(needs, label) }) : undefined}
        named
        {state}
        lit={state !== "ready" && lit.includes(label)}
      />
    {/if}
  {/each}
</span>

<style>
  .needs {
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--justify, start);
    gap: 0.18em;
  }
  .needs > :global(:not(.stated)) {
    margin-right: 0.3em;
  }
</style>
