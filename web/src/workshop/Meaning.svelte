<!-- A card's text, and what the game will do about it. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import * as api from "../wire/routes";
  import type { Parts } from "../wire/types";
  import CardText from "./CardText.svelte";
  import { HEADINGS, saysYes, type Cells } from "./columns";
  import PartsPicker from "./PartsPicker.svelte";
  import type { LivePreview } from "./preview.svelte";

  type Props = {
    cells: Cells;
    preview: LivePreview;
    keywords: string[];
    before: string;
    onchange: (cells: Cells) => void;
  };
  let { cells, preview, keywords, before = $bindable(), onchange }: Props = $props();
  type Box = "text" | "plays_as";
  const task = new Task();
  let typingIn: Box | null = $state(null);
  let apart = $state(false);
  let parts: Record<string, Parts> | null = $state.raw(null);
  const { answer } = $derived(preview);
  const face = $derived(answer?.catalogue.faces[0]);
  const wrong = $derived(
    answer?.mistakes.filter(({ column }) => column === "text" || column === "plays_as") ?? [],
  );
  const stale = $derived(
    ["text", "plays_as"].some((box) => answer?.typing.cells[box] !== cells[box]),
  );
  const meant: Box = $derived(cells.plays_as ? "plays_as" : "text");

  /** Words that can't be read stay as they are on the card, and get their meaning beside them. */
  function add(sentence: string) {
    const box = wrong.length || apart ? "plays_as" : meant;
    onchange({ [box]: `${cells[box] ?? ""} ${sentence}`.trim() });
    parts = null;
  }
</script>

{#snippet box(column: Box)}
  <CardText
    label={HEADINGS[column]}
    text={cells[column] ?? ""}
    unread={meant === column && answer?.typing.cells[column] === cells[column]
      ? (answer?.unread ?? [])
      : []}
    completions={typingIn === column && answer?.typing.before === before ? answer.completions : []}
    oninput={(text) => ((apart ||= column === "plays_as"), onchange({ [column]: text }))}
    oncaret={(text) => ([typingIn, before] = [column, text])}
  />
{/snippet}

{@render box("text")}
{#if apart || cells.plays_as}{@render box("plays_as")}{/if}
{#if cells.plays_as}
  <p class="quiet">
    {t("workshop-meaning-overridden")}
    <button class="button plain" onclick={() => ((apart = false), onchange({ plays_as: "" }))}>
      {t("workshop-meaning-use-text")}
    </button>
  </p>
{/if}
<div class={["verdict", { stale }]} role="status">
  {#each wrong as { text }, index (index)}
    <p class="bad" lang="en">{text}</p>
  {:else}
    {#if face}<p>
        <b class="good">{t("workshop-meaning-verdict")}</b>
        {#if face.plays_as}<span lang="en">{face.plays_as}</span>{:else}{t(
            "workshop-meaning-nothing",
          )}{/if}
      </p>{/if}
  {/each}
</div>
<div class="row">
  <button class="button" onclick={() => task.run(async () => (parts = await api.cardParts()))}>
    {wrong.length ? t("workshop-meaning-pick-instead") : t("workshop-meaning-pick")}
  </button>
  {#if wrong.length && !apart && !cells.plays_as}
    <button class="button" onclick={() => (apart = true)}>{t("workshop-meaning-type")}</button>
  {/if}
  <label class="check">
    <input
      type="checkbox"
      bind:checked={() => saysYes(cells.manual), (on) => onchange({ manual: on ? "yes" : "" })}
    />
    {t("workshop-meaning-manual")}
  </label>
</div>
<Trouble text={task.trouble} />
{#if parts && face}
  <PartsPicker
    type={face.type}
    parts={parts[face.type]}
    {keywords}
    onpick={add}
    onclose={() => (parts = null)}
  />
{/if}

<style>
  .stale {
    visibility: hidden;
    transition: visibility 0s 0.6s;
  }
  .verdict {
    min-height: 2.6em;
  }
</style>
