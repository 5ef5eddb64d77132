<!-- Which sets to shuffle together, and uploading one's own. -->
<script lang="ts">
  import { builtInNames, collection, isBuiltIn, together } from "../cards/collection.svelte";
  import Upload from "../documents/Upload.svelte";
  import { t } from "../language/messages.svelte";
  import { connection, HAS_SERVER } from "../wire/connection";

  let { sets, onchange }: { sets: string[]; onchange: (sets: string[]) => void } = $props();
  const ticked = $derived(sets.map((key) => collection.original(key)));
  const names = $derived({
    ...builtInNames(),
    ...Object.fromEntries(
      ticked
        .filter((key) => !isBuiltIn(key))
        .map((key) => [key, collection.find(key)?.name ?? t("setup-others-set")]),
    ),
    ...Object.fromEntries(collection.sets.map(({ id, name }) => [id, name])),
  });
  const load = () => void collection.load().catch(() => {});
  if (!collection.shelf) load();

  function tick(key: string, on: boolean) {
    const others = sets.filter((each) => collection.original(each) !== key);
    onchange(!on ? others : isBuiltIn(key) ? [...others, key] : together([...others, key]));
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden || load()} />

<fieldset>
  <legend>{t("setup-sets")}</legend>
  <div class="row">
    {#each Object.entries(names) as [key, name] (key)}
      {const unfinished = $derived(collection.find(key)?.contents.unfinished)}
      <label class="check">
        <input
          type="checkbox"
          disabled={ticked.join() === key}
          bind:checked={() => ticked.includes(key), (on) => tick(key, on)}
        />
        <span>
          <bdi>{name}</bdi>
          {#if unfinished}<span class="quiet">
              {t("setup-without-unfinished", { count: unfinished })}
            </span>{/if}
        </span>
      </label>
    {/each}
    {#if !connection.friend}
      <a href="workshop" target={HAS_SERVER ? "_blank" : null}>{t("setup-to-workshop")}</a>
      <Upload onkept={(id, whole) => whole && tick(id, true)} />
    {/if}
  </div>
</fieldset>

<style>
  .row {
    gap: 0 1rem;
  }
  a {
    padding: 0.7rem 0;
  }
</style>
