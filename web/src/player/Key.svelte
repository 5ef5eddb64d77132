<!-- The key that signs a player in anywhere: saving one, replacing it, and using it. -->
<script lang="ts">
  import { saveFile } from "../device/files";
  import Dialog from "../ui/Dialog.svelte";
  import Invitation from "../ui/Invitation.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import * as api from "../wire/routes";
  import type { SavedKey } from "../wire/types";
  import { moment } from "../words/dates";

  let { made, onchange }: { made: number | null; onchange: () => void } = $props();
  const task = new Task();
  let fresh: SavedKey | null = $state.raw(null);
  let replacing = $state(false);
  let typed = $state("");

  async function make() {
    fresh = await api.replaceKey();
    replacing = false;
    onchange();
  }

  function download({ key, link }: SavedKey) {
    const text = `Your key to Twisted Skies: ${key}\n\nThis link signs you in:\n${link}\n`;
    saveFile("twisted-skies-key.txt", new Blob([text], { type: "text/plain" }));
  }

  function signIn(event: SubmitEvent) {
    event.preventDefault();
    location.hash = `key=${encodeURIComponent(typed)}`;
  }
</script>

<h2>Your key</h2>
<p>
  {made
    ? `You made a key on ${moment(made)}. Replace it if anyone else may have seen it.`
    : "A key signs you in on any device, even if all of these are lost or their cookies are cleared."}
</p>
<div class="row">
  <button
    class={["button", { main: !made }]}
    onclick={() => (made ? (replacing = true) : task.run(make))}
  >
    {made ? "Replace my key" : "Save a key"}
  </button>
</div>
<form class="row" onsubmit={signIn}>
  <label class="field">
    Played here before? Your key
    <input required maxlength="500" autocomplete="off" spellcheck="false" bind:value={typed} />
  </label>
  <button class="button">Sign in</button>
</form>
{#if fresh}
  {const saved = $derived(fresh)}
  <Dialog title="Your key" onclose={() => (fresh = null)}>
    <p>
      Keep it somewhere safe, such as a password manager. It is shown only now, and whoever has it
      can play as you.
    </p>
    <p class="key" translate="no">{saved.key}</p>
    <Invitation label="Key" link={saved.key} />
    {#snippet footer()}
      <button class="button main" onclick={() => download(saved)}>Save it as a file</button>
    {/snippet}
  </Dialog>
{:else if replacing}
  <Dialog title="Replace your key" onclose={() => (replacing = false)}>
    <p>Your old key will stop working. Devices that are signed in will stay so.</p>
    <Trouble text={task.trouble} />
    {#snippet footer()}
      <button class="button alarm" onclick={() => task.run(make)}>Replace it</button>
      <button class="button main" onclick={() => (replacing = false)}>Keep it</button>
    {/snippet}
  </Dialog>
{:else}
  <Trouble text={task.trouble} />
{/if}

<style>
  h2 {
    font-size: 1.2rem;
  }
  .key {
    color: var(--brass);
    font-size: 1.4rem;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-align: center;
    text-wrap: balance;
  }
  form {
    align-items: flex-end;
  }
</style>
