<!-- Saving all that the player has to one file, and opening such a file. -->
<script lang="ts">
  import { collection } from "../cards/collection.svelte";
  import { saveFile } from "../device/files";
  import { t } from "../language/messages.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import * as api from "../wire/routes";
  import type { Added, LeftOut } from "../wire/types";

  let { onchange }: { onchange: () => Promise<void> } = $props();
  const task = new Task();
  let doing: "saving" | "opening" = $state("saving");
  let leftOut: LeftOut | null = $state.raw(null);
  let added: Added | null = $state.raw(null);
  const telling = $derived(task.busy || leftOut || added);

  const some = <T extends object>(counts: T) =>
    (Object.entries(counts) as [keyof T, number][]).filter(([, count]) => count);

  async function save() {
    [doing, leftOut, added] = ["saving", null, null];
    const { name, file, report } = await api.saveEverything();
    saveFile(name, file);
    leftOut = report;
  }

  async function open(file: File) {
    [doing, leftOut, added] = ["opening", null, null];
    added = await api.openSavedFile(file);
    await Promise.all([onchange(), collection.load()]);
  }
</script>

<div class="row">
  <button class="button" onclick={() => task.run(save)}>{t("file-save")}</button>
  <FileButton label={t("file-open")} accept=".zip" onfile={(file) => task.run(() => open(file))} />
</div>
<Trouble text={task.trouble} />
<div aria-live="polite" class={{ panel: telling, padded: telling }}>
  {#if leftOut}
    {const lines = $derived(some(leftOut))}
    <b>{lines.length ? t("file-saved-but") : t("file-saved")}</b>
    <ul>
      {#each lines as [why, count] (why)}<li>{t(`file-left-${why}`, { count })}</li>{/each}
    </ul>
  {:else if added}
    {const lines = $derived(some(added))}
    <b>{lines.length ? t("file-added") : t("file-nothing-new")}</b>
    <ul>
      {#each lines as [what, count] (what)}<li>{t(`file-added-${what}`, { count })}</li>{/each}
    </ul>
    {#if added.games}<a href="./">{t("file-see-games")}</a>{/if}
  {:else if task.busy}{t(`file-${doing}`)}{/if}
</div>

<style>
  [aria-live]:not(.panel) {
    position: absolute;
  }
  li {
    margin-top: 0.3rem;
  }
</style>
