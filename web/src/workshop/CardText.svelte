<!-- A box for a card's text. It marks the words that can't be read, and offers ways to go on. -->
<script lang="ts">
  import { tick } from "svelte";
  import { t } from "../language/messages.svelte";
  import type { Completion } from "../wire/types";

  type Props = {
    label: string;
    text: string;
    unread: number[][];
    completions: Completion[];
    oninput: (text: string) => void;
    oncaret: (before: string) => void;
  };
  let { label, text, unread, completions, oninput, oncaret }: Props = $props();
  const id = $props.id();
  let box: HTMLTextAreaElement;

  /** The text cut at each mark, so that every other piece is a marked one. */
  const pieces = $derived.by(() => {
    const [characters, cuts] = [[...text], [0, ...unread.flat(), Infinity]];
    return cuts.slice(1).map((end, index) => characters.slice(cuts[index], end).join(""));
  });
  const moved = () => oncaret(box.value.slice(0, box.selectionStart));

  async function complete({ words, replaces }: Completion) {
    const caret = box.selectionStart;
    const kept = text.slice(0, caret - replaces);
    const before = `${kept}${/\S$/.test(kept) ? " " : ""}${words} `;
    oninput(before + text.slice(caret).trimStart());
    await tick();
    box.focus();
    box.setSelectionRange(before.length, before.length);
    moved();
  }
</script>

<div class="field">
  <label lang="en" for={id}>{label}</label>
  <div class="box" lang="en">
    <!-- prettier-ignore -->
    <div aria-hidden="true">{#each pieces as piece, index (index)}{#if index % 2}<mark>{piece}</mark>{:else}{piece}{/if}{/each}&nbsp;</div>
    <textarea
      {id}
      maxlength="1000"
      spellcheck="false"
      aria-invalid={unread.length > 0}
      value={text}
      bind:this={box}
      oninput={() => (oninput(box.value), moved())}
      onfocus={moved}
      onclick={moved}
      onkeyup={moved}></textarea>
  </div>
  {#if completions.length}
    <div class="completions scrolls" role="group" aria-label={t("workshop-meaning-completions")}>
      {#each completions as completion (completion.words + completion.replaces)}
        <button lang="en" type="button" class="button" onclick={() => complete(completion)}>
          {completion.words}
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .box {
    display: grid;
    border-radius: 7px;
    background: var(--night);
  }
  .box > *,
  .box textarea {
    grid-area: 1 / 1;
    min-width: 0;
    min-height: 4.8rem;
    padding: 0.4em 0.6em;
    overflow: hidden;
    background: none;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    resize: none;
  }
  .box div {
    border: 1px solid transparent;
    color: transparent;
  }
  mark {
    border-radius: 2px;
    background: #8f2a22;
    color: transparent;
    text-decoration: underline wavy var(--bad);
  }
  .completions {
    display: flex;
    gap: 0.3rem;
    padding: 0.2rem;
  }
  .button {
    flex: none;
    max-width: 17rem;
    font-size: 0.92rem;
    font-weight: 400;
  }
</style>
