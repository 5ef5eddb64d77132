<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { t } from "../language/messages.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { reasonOf } from "../wire/api";
  import * as api from "../wire/routes";

  let { onpick, onclose }: { onpick: (name: string) => void; onclose: () => void } = $props();
  const PAUSE_MS = 150;
  let search = $state("");
  let found: Record<string, string> | undefined = $state.raw();
  let trouble = $state("");

  $effect(() => {
    const words = search;
    const timer = setTimeout(() => {
      api.emblems({ search: words }).then(
        (emblems) => words === search && ([found, trouble] = [emblems, ""]),
        (error) => (trouble = reasonOf(error)),
      );
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<Dialog title={t("workshop-emblem-title")} {onclose}>
  <label class="field">
    {t("workshop-emblem-search")}
    <input
      type="search"
      placeholder={t("workshop-emblem-hint")}
      bind:value={search}
      {@attach (box) => void setTimeout(() => box.focus())}
    />
  </label>
  <Trouble text={trouble} />
  <ul>
    {#each Object.entries(found ?? {}) as [name, outline] (name)}
      <li>
        <button class="button" onclick={() => onpick(name)}>
          <Icon {outline} /><span lang="en">{name.replaceAll("-", " ")}</span>
        </button>
      </li>
    {/each}
  </ul>
  {#if found && !Object.keys(found).length}<p>{t("workshop-emblem-none")}</p>{/if}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.5rem, 1fr));
    align-content: start;
    gap: 0.3rem;
    min-height: 50dvh;
  }
  .button {
    flex-direction: column;
    gap: 0.2rem;
    width: 100%;
    height: 100%;
    padding: 0.3rem;
    font-size: 2.6rem;
  }
  span {
    font-size: 0.8rem;
    font-weight: 400;
  }
</style>
