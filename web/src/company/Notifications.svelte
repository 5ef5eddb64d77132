<!-- Turning notifications on or off for this device, or why they can't be had. -->
<script lang="ts">
  import { allow, canNotify, needsHomeScreen, notifications, stop } from "../device/push.svelte";
  import { t } from "../language/messages.svelte";
  import { subscribe } from "../session/attention.svelte";
  import { reasonOf } from "../wire/api";
  import { HAS_SERVER } from "../wire/connection";
  import * as api from "../wire/routes";

  let trouble = $state("");

  async function turnOn() {
    trouble = "";
    if (await allow())
      await subscribe().catch((error) => {
        trouble = t("company-notify-only-open", { reason: reasonOf(error) });
      });
  }

  async function turnOff() {
    trouble = "";
    await api.unsubscribe().then(stop, (error) => (trouble = reasonOf(error)));
  }
</script>

{#if HAS_SERVER}<div aria-live="polite">
    {#if needsHomeScreen}
      <p class="quiet">
        {t("company-notify-home-screen")}
      </p>
    {:else if !canNotify}
      <p class="quiet">{t("company-notify-unavailable")}</p>
    {:else if notifications.blocked}
      <p class="quiet">{t("company-notify-blocked")}</p>
    {:else if notifications.on}
      <button class="button" onclick={turnOff}>{t("company-notify-stop")}</button>
    {:else}
      <button class="button" onclick={turnOn}>{t("company-notify")}</button>
    {/if}
    {#if trouble}<p class="bad">{trouble}</p>{/if}
  </div>{/if}
