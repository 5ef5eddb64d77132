<!-- Downloading the log, and deleting it. -->
<script lang="ts">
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
  <a class="button" href={api.logFile()} download>Download</a>
  <button class="button plain" onclick={() => (deleting = true)}>Delete</button>
</div>
{#if deleting}
  <Dialog title="Delete your log" onclose={() => (deleting = false)}>
    <p>
      Your record, achievements, stars, solved puzzles and places on the daily boards go for good,
      on all your devices. Your games, sets, decks and clubs stay.
    </p>
    <Trouble text={task.trouble} />
    {#snippet footer()}
      <button class="button alarm" onclick={() => task.run(erase)}>Delete it</button>
      <button class="button main" onclick={() => (deleting = false)}>Keep it</button>
    {/snippet}
  </Dialog>
{/if}
