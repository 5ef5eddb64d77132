<!-- Saying what a card does by picking parts. The server puts them into words. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import type { Part, Parts, Picked } from "../wire/types";

  type Props = {
    type: Picked["type"];
    parts: Parts;
    keywords: string[];
    onpick: (sentence: string) => void;
    onclose: () => void;
  };
  let { type, parts, keywords, onpick, onclose }: Props = $props();
  const pick = $state({
    when: untrack(() => parts.moments[0].id),
    action: "",
    who: "" as Picked["who"] | "",
    cost: "",
    condition: "",
    once: "" as Picked["once"] | "",
    number: 1,
    keyword: "Gunner",
  });
  let sentence = $state("");
  let trouble = $state("");
  const lasting = $derived(pick.when === "always");
  const governed = $derived(!lasting && pick.when !== "then" && parts.costs.length > 0);
  const actions = $derived(lasting ? parts.lasting : parts.deeds);
  const action = $derived(actions.find(({ id }) => id === pick.action) ?? actions[0]);
  const condition = $derived(parts.conditions.find(({ id }) => id === pick.condition));
  const LIMITS = [
    { id: "turn", words: "Once a turn" },
    { id: "game", words: "Once a game" },
  ];

  $effect(() => {
    let current = true;
    const [cost, once] = governed ? [pick.cost, pick.once || null] : ["", null];
    const picked = { ...pick, type, action: action.id, who: pick.who || null, cost, once };
    api.sentenceOf(picked).then(
      (answer) => current && ([sentence, trouble] = [answer.sentence, ""]),
      (error) => current && ([sentence, trouble] = ["", reasonOf(error)]),
    );
    return () => (current = false);
  });
</script>

{#snippet choice(
  label: string,
  name: "when" | "who" | "cost" | "condition" | "once",
  among: Pick<Part, "id" | "words">[],
  none = "",
)}
  <label class="field">
    {label}
    <select bind:value={pick[name]}>
      {#if none}<option value="">{none}</option>{/if}
      {#each among as { id, words } (id)}<option value={id}>{words}</option>{/each}
    </select>
  </label>
{/snippet}

<Dialog title="Say what it does" {onclose}>
  {@render choice("When", "when", parts.moments)}
  <label class="field">
    What
    <select bind:value={() => action.id, (id) => (pick.action = id)}>
      {#each actions as { id, words } (id)}<option value={id}>{words}</option>{/each}
    </select>
  </label>
  <div class="row">
    {#if action.takes_number}
      <label class="field">
        Number
        <select bind:value={pick.number}>
          {#each { length: 9 }, index (index)}<option value={index + 1}>{index + 1}</option>{/each}
        </select>
      </label>
    {/if}
    {#if action.takes_keyword || condition?.takes_keyword}
      <label class="field">
        Keyword
        <select bind:value={pick.keyword}>
          {#each keywords as word (word)}<option>{word}</option>{/each}
        </select>
      </label>
    {/if}
    {#if !lasting}{@render choice("Who", "who", parts.players, "As usual")}{/if}
    {@render choice("Only if", "condition", parts.conditions, "No condition")}
    {#if governed}
      {@render choice("Cost", "cost", parts.costs, "None")}
      {@render choice("Limit", "once", LIMITS, "None")}
    {/if}
  </div>
  <p class="good" aria-live="polite">{sentence}</p>
  <Trouble text={trouble} />
  {#snippet footer()}
    <button class="button main" disabled={!sentence} onclick={() => onpick(sentence)}>
      Add this
    </button>
  {/snippet}
</Dialog>
