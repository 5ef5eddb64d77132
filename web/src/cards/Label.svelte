<!-- A keyword or a faction, as its icon and perhaps its name. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { t } from "../language/messages.svelte";
  import type { Supply } from "../words/cards";
  import { getLibrary } from "./library";

  /** `name` is shown in place of the label's own. */
  type Props = { label: string; name?: string; named?: boolean; state?: Supply; lit?: boolean };
  let { label, name, named = false, state, lit = false }: Props = $props();
  const library = getLibrary();
  const outline = $derived(library.labelOutline(label));
  const keyword = $derived(name ?? library.label(label));
  const supply = $derived(state && t(`face-supply-${state}`));
</script>

<span
  class={["label", state, { named, lit, stated: state }]}
  title={supply ? t("face-keyword-supply", { keyword, supply }) : keyword}
>
  {#if outline}<Icon {outline} />{:else if !named}<b aria-hidden="true">
      {keyword.slice(0, 2)}
    </b>{/if}
  <span class={{ unseen: !named }}>{keyword}</span>
  {#if supply}<span class="unseen">({supply})</span>{/if}
</span>

<style>
  .label {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 0.2em;
    line-height: 1;
    white-space: nowrap;
  }
  .stated {
    padding: 0.16em;
    border: 1px solid;
    border-radius: 0.3em;
  }
  .named.stated {
    padding: 0.18em 0.4em 0.18em 0.25em;
  }
  /* Each state differs in its fill or its edge too, not in colour alone. */
  .ready {
    border-color: #8fe3a8;
    background: #1d5c39;
    color: #fff;
  }
  .exhausted {
    border-color: #1d5c39;
    background: repeating-linear-gradient(135deg, #bcd8b8 0 3px, #e4efd9 3px 6px) #d0e4c9;
    color: #12381f;
  }
  .in_hand {
    border-color: #1b4f9c;
    border-bottom-width: 3px;
    background: #cfe2ff;
    color: #0f2f61;
  }
  .lacking {
    border: 1px dashed #7d5a2c;
    background: #fbf3dd;
    color: #5a3d17;
  }
  .lit {
    z-index: 1;
    border-radius: 0.3em;
    box-shadow: var(--helps);
  }
  b {
    width: 1.3em;
    font-size: 0.85em;
    line-height: 1.3;
    text-align: center;
  }
</style>
