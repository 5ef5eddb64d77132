<!-- Saying what a card does by picking parts. The server puts them into words. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../language/messages.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import type { Part, Parts, Picked } from "../wire/types";
  import { USUAL_KEYWORD } from "./columns";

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
    keyword: USUAL_KEYWORD,
  });
  let sentence = $state("");
  let trouble = $state("");
  const lasting = $derived(pick.when === "always");
  const governed = $derived(!lasting && pick.when !== "then" && parts.costs.length > 0);
  const actions = $derived(lasting ? parts.lasting : parts.deeds);
  const action = $derived(actions.find(({ id }) => id === pick.action) ?? actions[0]);
  const condition = $derived(parts.conditions.find(({ id }) => id === pick.condition));
  const LIMITS = ["turn", "game"] as const;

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

{#snippet options(among: Pick<Part, "id" | "words">[])}
  {#each among as { id, words } (id)}<option lang="en" value={id}>{words}</option>{/each}
{/snippet}

{#snippet choice(name: "who" | "cost" | "condition", among: Pick<Part, "id" | "words">[])}
  <label class="field">
    {t(`workshop-parts-${name}`)}
    <select bind:value={pick[name]}>
      <option value="">{t(`workshop-parts-${name}.none`)}</option>
      {@render options(among)}
    </select>
  </label>
{/snippet}

<Dialog title={t("workshop-parts-title")} {onclose}>
  <label class="field">
    {t("workshop-parts-when")}
    <select bind:value={pick.when}>{@render options(parts.moments)}</select>
  </label>
  <label class="field">
    {t("workshop-parts-what")}
    <select bind:value={() => action.id, (id) => (pick.action = id)}>
      {@render options(actions)}
    </select>
  </label>
  <div class="row">
    {#if action.takes_number}
      <label class="field">
        {t("workshop-parts-number")}
        <select bind:value={pick.number}>
          {#each { length: 9 }, index (index)}<option value={index + 1}>{index + 1}</option>{/each}
        </select>
      </label>
    {/if}
    {#if action.takes_keyword || condition?.takes_keyword}
      <label class="field">
        {t("workshop-parts-keyword")}
        <select bind:value={pick.keyword}>
          {#each keywords as word (word)}<option lang="en">{word}</option>{/each}
        </select>
      </label>
    {/if}
    {#if !lasting}{@render choice("who", parts.players)}{/if}
    {@render choice("condition", parts.conditions)}
    {#if governed}
      {@render choice("cost", parts.costs)}
      <label class="field">
        {t("workshop-parts-once")}
        <select bind:value={pick.once}>
          <option value="">{t("workshop-parts-once.none")}</option>
          {#each LIMITS as limit (limit)}<option value={limit}>
              {t(`workshop-parts-once-${limit}`)}
            </option>{/each}
        </select>
      </label>
    {/if}
  </div>
  <p class="good" lang="en" aria-live="polite">{sentence}</p>
  <Trouble text={trouble} />
  {#snippet footer()}
    <button class="button main" disabled={!sentence} onclick={() => onpick(sentence)}>
      {t("workshop-parts-add")}
    </button>
  {/snippet}
</Dialog>
