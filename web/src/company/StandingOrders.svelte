<!-- What is answered for this seat while its page is closed. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";

  const ORDERS = ["pass", "decline_pirates", "decline_offers", "sell_aid"] as const;

  const session = getSession();
  const orders = $derived(session.latest.private?.orders ?? null);
  const set = (value: string | null, on?: boolean) =>
    session.send({ type: "SetPreference", name: "orders", value, on });
</script>

{#if orders || session.latest.settings.clock === "none"}
  <fieldset>
    <legend>{t("company-orders")}</legend>
    {#if session.latest.settings.clock === "none"}
      <label class="check">
        <input
          type="checkbox"
          bind:checked={() => !!orders, (on) => (on ? set("pass", on) : set(null))}
        />
        {t("company-by-post")}
      </label>
    {/if}
    {#each orders ? ORDERS : [] as order (order)}
      <label class="check">
        <input
          type="checkbox"
          bind:checked={() => !!orders?.includes(order), (on) => set(order, on)}
        />
        {t(`option-order-${order}`)}
      </label>
    {/each}
  </fieldset>
{/if}
