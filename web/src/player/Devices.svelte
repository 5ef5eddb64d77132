<!-- The devices that are signed in as this player, and signing them out. -->
<script lang="ts">
  import Bowser from "bowser";
  import Dialog from "../ui/Dialog.svelte";
  import { Loaded } from "../ui/loaded.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { queried } from "../wire/address";
  import * as api from "../wire/routes";
  import type { DeviceView } from "../wire/types";
  import { moment } from "../words/dates";
  import DeviceLink from "./DeviceLink.svelte";
  import Key from "./Key.svelte";

  let { onchange }: { onchange: () => void } = $props();
  const player = new Loaded(api.myDevices);
  const task = new Task();
  const own = $derived(player.value?.devices[0]);
  let linking = $state(false);
  let going: DeviceView | "others" | null = $state.raw(null);

  function nameOf({ agent }: DeviceView): string {
    const { browser, os } = Bowser.parse(agent || "unknown");
    return browser.name && os.name ? `${browser.name} on ${os.name}` : "An unknown browser";
  }

  async function signOut(which: DeviceView | "others") {
    // Devices that were linked under an earlier release share one token, so this one takes its own.
    if (which === "others") await api.renewToken();
    await (which === "others" ? api.signOutOthers() : api.signOut(which.id));
    going = null;
    onchange();
    await player.load();
  }
</script>

<div class="row">
  <button class="button" onclick={() => (linking = true)}>Take it to another device</button>
</div>
<details class="panel" open={queried("devices") !== null}>
  <summary>Your devices and your key</summary>
  <div class="stack">
    <Trouble text={player.trouble} />
    {#if player.value}
      {const { devices, key_made } = $derived(player.value)}
      <ul aria-label="Your devices">
        {#each devices as device (device.id)}
          <li class="row">
            <p>
              <b>{nameOf(device)}</b>
              <span class="quiet">
                {device === own
                  ? "This device"
                  : device.seen
                    ? `Last here on ${moment(device.seen)}`
                    : "Your first device"}
              </span>
            </p>
            {#if devices.length > 1 || key_made}
              <button
                class="button"
                aria-label="Sign out: {device === own ? 'this device' : nameOf(device)}"
                onclick={() => (going = device)}
              >
                Sign out
              </button>
            {/if}
          </li>
        {/each}
      </ul>
      <div class="row">
        <button class="button" onclick={() => (going = "others")}>Sign out everywhere else</button>
      </div>
      <Key made={key_made} onchange={() => player.load()} />
    {/if}
  </div>
</details>
{#if linking}
  <Dialog title="Take it to another device" onclose={() => ((linking = false), player.load())}>
    <p>Your seats, sets, decks, clubs and log will be on both.</p>
    <DeviceLink />
  </Dialog>
{:else if going}
  {const which = $derived(going)}
  <Dialog title="Sign out" onclose={() => (going = null)}>
    <p>
      {which === "others"
        ? "Every other device is shut out of your seats, sets, decks, clubs and log at once."
        : which.id === own?.id
          ? "To come back here, you will need your key or another of your devices."
          : "That device is shut out of your seats, sets, decks, clubs and log at once."}
      Nothing is deleted.
    </p>
    <Trouble text={task.trouble} />
    {#snippet footer()}
      <button class="button alarm" onclick={() => task.run(() => signOut(which))}>Sign out</button>
      <button class="button main" onclick={() => (going = null)}>Cancel</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  details {
    padding: 0 0.9rem;
  }
  details[open] {
    padding-bottom: 0.9rem;
  }
  li {
    padding: 0.3rem 0;
    border-bottom: 1px solid var(--rule);
  }
  li p {
    display: grid;
    flex: 1;
  }
</style>
