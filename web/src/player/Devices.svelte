<!-- The devices that are signed in as this player, and signing them out. -->
<script lang="ts">
  import Bowser from "bowser";
  import { moment } from "../language/format";
  import { t } from "../language/messages.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { Loaded } from "../ui/loaded.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { queried } from "../wire/address";
  import * as api from "../wire/routes";
  import type { DeviceView } from "../wire/types";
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
    return browser.name && os.name
      ? t("player-device", { browser: browser.name, system: os.name })
      : t("player-device-unknown");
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
  <button class="button" onclick={() => (linking = true)}>{t("player-link-title")}</button>
</div>
<details class="panel" open={queried("devices") !== null}>
  <summary>{t("player-devices-and-key")}</summary>
  <div class="stack">
    <Trouble text={player.trouble} />
    {#if player.value}
      {const { devices, key_made } = $derived(player.value)}
      <ul aria-label={t("player-devices")}>
        {#each devices as device (device.id)}
          <li class="row">
            <p>
              <b>{nameOf(device)}</b>
              <span class="quiet">
                {device === own
                  ? t("player-device-this")
                  : device.seen
                    ? t("player-device-seen", { when: moment(device.seen) })
                    : t("player-device-first")}
              </span>
            </p>
            {#if devices.length > 1 || key_made}
              <button
                class="button"
                aria-label={device === own
                  ? t("player-sign-out-this")
                  : t("player-sign-out-device", { device: nameOf(device) })}
                onclick={() => (going = device)}
              >
                {t("player-sign-out")}
              </button>
            {/if}
          </li>
        {/each}
      </ul>
      <div class="row">
        <button class="button" onclick={() => (going = "others")}>
          {t("player-sign-out-others")}
        </button>
      </div>
      <Key made={key_made} onchange={() => player.load()} />
    {/if}
  </div>
</details>
{#if linking}
  <Dialog title={t("player-link-title")} onclose={() => ((linking = false), player.load())}>
    <p>{t("player-link-shares")}</p>
    <DeviceLink />
  </Dialog>
{:else if going}
  {const which = $derived(going)}
  <Dialog title={t("player-sign-out")} onclose={() => (going = null)}>
    <p>
      {which === "others"
        ? t("player-sign-out-others-warning")
        : which.id === own?.id
          ? t("player-sign-out-this-warning")
          : t("player-sign-out-device-warning")}
      {t("player-nothing-deleted")}
    </p>
    <Trouble text={task.trouble} />
    {#snippet footer()}
      <button class="button alarm" onclick={() => task.run(() => signOut(which))}>
        {t("player-sign-out")}
      </button>
      <button class="button main" onclick={() => (going = null)}>{t("common-cancel")}</button>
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
