<!-- A seat's keywords. Those of its Ready Crew and of its Ship come first. -->
<script lang="ts">
  import Label from "../cards/Label.svelte";
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";
  import { pointedLabels } from "../session/gestures";
  import { getSession } from "../session/session.svelte";

  let { seat }: { seat: number } = $props();
  const session = getSession();
  const library = getLibrary();
  const { crew, ship_keywords } = $derived(session.view.seats[seat]);
  const ready = $derived(
    new Set([...crew.flatMap((each) => (each.exhausted ? [] : each.keywords)), ...ship_keywords]),
  );
  const all = $derived([...new Set([...ready, ...crew.flatMap((each) => each.keywords)])]);
  const { wanted } = $derived(pointedLabels(session, library));
</script>

<p class="keywords">
  {#each all as label (label)}
    <span class={{ exhausted: !ready.has(label) }}>
      <Label
        {label}
        named
        lit={ready.has(label) && wanted.includes(label)}
      />{#if !ready.has(label)}<span class="unseen">({t("face-supply-exhausted")})</span>{/if}
    </span>
  {/each}
</p>

<style>
  .keywords {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0.2em 0.6em;
    color: var(--good);
    font-size: 0.85rem;
    font-weight: 700;
    line-height: 1;
  }
  .keywords > span {
    position: relative;
    display: flex;
  }
  .exhausted {
    color: #8d98b3;
    font-style: italic;
    font-weight: 400;
  }
  @container rival (width < 21rem) {
    .keywords {
      gap: 1px 2px;
      font-size: clamp(0.68rem, 10cqw, 1rem);
    }
    .keywords :global(.label:has(svg) > span) {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
      overflow: hidden;
    }
    .exhausted {
      opacity: 0.55;
    }
  }
</style>
