<!-- Turning notifications on or off for this device, or why they can't be had. -->
<script lang="ts">
  import { allow, canNotify, needsHomeScreen, notifications, stop } from "../device/push.svelte";
  import { subscribe } from "../session/attention.svelte";
  import { reasonOf } from "../wire/api";
  import * as api from "../wire/routes";

  let trouble = $state("");

  async function turnOn() {
    trouble = "";
    if (await allow())
      await subscribe().catch((error) => {
        trouble = `You will be notified only while a page is open. ${reasonOf(error)}`;
      });
  }

  async function turnOff() {
    trouble = "";
    await api.unsubscribe().then(stop, (error) => (trouble = reasonOf(error)));
  }
</script>

<div aria-live="polite">
  {#if needsHomeScreen}
    <p class="quiet">
      To be notified on an iPhone or iPad, press Share, then Add to Home Screen, and open the game
      from there.
    </p>
  {:else if !canNotify}
    <p class="quiet">Notifications need an https address, and a browser that has them.</p>
  {:else if notifications.blocked}
    <p class="quiet">This browser’s settings block notifications from this site.</p>
  {:else if notifications.on}
    <button class="button" onclick={turnOff}>Stop notifying this device</button>
  {:else}
    <button class="button" onclick={turnOn}>Notify me of my move</button>
  {/if}
  {#if trouble}<p class="bad">{trouble}</p>{/if}
</div>
