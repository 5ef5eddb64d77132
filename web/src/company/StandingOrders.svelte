<!-- What is answered for this seat while its page is closed. -->
<script lang="ts">
  import { getSession } from "../session/session.svelte";
  import { ORDERS } from "../words/options";

  const session = getSession();
  const orders = $derived(session.latest.private?.orders ?? null);
  const set = (value: string | null, on?: boolean) =>
    session.send({ type: "SetPreference", name: "orders", value, on });
  const all = Object.keys(ORDERS) as (keyof typeof ORDERS)[];
</script>

{#if orders || session.latest.settings.clock === "none"}
  <fieldset>
    <legend>While my page is closed</legend>
    {#if session.latest.settings.clock === "none"}
      <label class="check">
        <input
          type="checkbox"
          bind:checked={() => !!orders, (on) => (on ? set("pass", on) : set(null))}
        />
        I play by post: wait up to a day for my answers
      </label>
    {/if}
    {#each orders ? all : [] as order (order)}
      <label class="check">
        <input
          type="checkbox"
          bind:checked={() => !!orders?.includes(order), (on) => set(order, on)}
        />
        {ORDERS[order]}
      </label>
    {/each}
  </fieldset>
{/if}
