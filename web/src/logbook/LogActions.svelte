<!-- Downloading the log, and deleting it. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import * as api from "../wire/routes";

  let { onchange }: { onchange: () => Promise<void> } = $props();
  const task = new Task();
  let deleting = $state(false);

  async function erase() {
    await api.eraseLog();
    deleting = false;
    await onchange();
  }
</script>

<div class="row">
  <a class="button" href={api.logFile()} download>{t("logbook-download")}</a>
  <button class="button plain" onclick={() => (deleting = true)}>{t("logbook-delete")}</button>
</div>
{#if deleting}
  <Dialog title={t("logbook-delete.title")} onclose={() => (deleting = false)}>
    <p>{t("logbook-delete.warning")}</p>
    <Trouble text={task.trouble} />
    {#snippet footer()}
      <button class="button alarm" onclick={() => task.run(erase)}>
        {t("logbook-delete.yes")}
      </button>
      <button class="button main" onclick={() => (deleting = false)}>
        {t("logbook-delete.no")}
      </button>
    {/snippet}
  </Dialog>
{/if}
