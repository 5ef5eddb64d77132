<!-- Taking the log to another device, arriving with it on this one, downloading it and deleting it. -->
<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";
  import Invitation from "../ui/Invitation.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { api, post } from "../wire/api";
  import type { Transfer } from "../wire/types";

  let { onchange }: { onchange: () => Promise<void> } = $props();
  const task = new Task();
  let transfer: Transfer | null = $state.raw(null);
  let deleting = $state(false);
  let key = $state(takeKey());
  let arrived = $state(false);

  function takeKey() {
    const found = new URLSearchParams(location.hash.slice(1)).get("key");
    if (found) history.replaceState(history.state, "", location.pathname);
    return found;
  }

  async function adopt() {
    await post("log/adopt", { key });
    [key, arrived] = [null, true];
    await onchange();
  }

  async function erase() {
    await api("log", undefined, "DELETE");
    deleting = false;
    await onchange();
  }
</script>

<svelte:window onhashchange={() => (key = takeKey() ?? key)} />

{#if arrived}<p class="good" role="status">
    Both devices now share this log, with its games, sets and decks.
  </p>{/if}
<div class="row">
  <button class="button" onclick={() => task.run(async () => (transfer = await post("log/link")))}>
    Take it to another device
  </button>
  <a class="button" href="api/log/log.json" download>Download</a>
  <button class="button plain" onclick={() => (deleting = true)}>Delete</button>
</div>
{#if key}
  <Dialog title="Bring your log here" onclose={() => (key = null)}>
    <p>
      This device and the one that made the link will share one log, with their games, sets, decks
      and clubs. Go on only if you made the link yourself.
    </p>
    <Trouble text={task.trouble} />
    {#snippet footer()}
      <button class="button" onclick={() => (key = null)}>Cancel</button>
      <button class="button main" onclick={() => task.run(adopt)}>Bring it here</button>
    {/snippet}
  </Dialog>
{:else if transfer}
  <Dialog title="Take it to another device" onclose={() => (transfer = null)}>
    <p>
      Scan this on your other device, or open the link there, within {transfer.minutes} minutes. It works
      once. Whoever uses it can play as you, so keep it to yourself.
    </p>
    <img src={transfer.qr_code} alt="QR code of the link" width="220" height="220" />
    <Invitation label="Link" link={transfer.link} />
  </Dialog>
{:else if deleting}
  <Dialog title="Delete your log" onclose={() => (deleting = false)}>
    <p>
      Your record, achievements, stars, solved puzzles and places on the daily boards go for good.
      Your games, sets, decks and clubs stay.
    </p>
    <Trouble text={task.trouble} />
    {#snippet footer()}
      <button class="button alarm" onclick={() => task.run(erase)}>Delete it</button>
      <button class="button main" onclick={() => (deleting = false)}>Keep it</button>
    {/snippet}
  </Dialog>
{:else}
  <Trouble text={task.trouble} />
{/if}

<style>
  img {
    justify-self: center;
    border-radius: 6px;
  }
</style>
