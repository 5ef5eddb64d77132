<!-- Whether other devices can open this server's links. On its own machine, the way to let them. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import { reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import type { NetworkChoice, NetworkView } from "../wire/types";
  import Marked from "./Marked.svelte";
  import Trouble from "./Trouble.svelte";

  type Props = { table?: string; connected?: boolean; onchange: (network: NetworkView) => void };
  let { table, connected = true, onchange }: Props = $props();
  let network: NetworkView | null = $state.raw(null);
  let trouble = $state("");

  async function load(choice?: NetworkChoice) {
    try {
      if (choice) network = await (table ? api.listenForTable(table, choice) : api.listen(choice));
      else network = await (table ? api.reachOfTable(table) : api.reach());
      trouble = "";
      onchange(network);
    } catch (error) {
      trouble = reasonOf(error);
    }
  }

  // A server that has restarted is closed to the network again.
  $effect(() => {
    if (connected) void Promise.resolve().then(() => load());
  });
</script>

{#snippet choices({ choices, chosen }: NetworkView)}
  {const way = $derived(chosen ? "use" : "open")}
  {#each choices.filter(({ ip }) => ip !== chosen) as { ip, adapter, virtual }, at (ip)}
    <button class={["button", { main: !chosen && !at }]} onclick={() => load({ address: ip })}>
      {t(virtual ? `reach-${way}-virtual` : `reach-${way}`, { ip, adapter })}
    </button>
  {/each}
{/snippet}

{#if network && !network.reachable}
  <div class="stack closed" role="group" aria-label={t("reach-title")}>
    <p>
      <Marked sentence={say("reach-closed")} />
      {network.choices.length ? t("reach-warning") : t("reach-no-network")}
    </p>
    {@render choices(network)}
  </div>
{:else if network?.chosen}
  <details>
    <summary>{t("reach-help")}</summary>
    <div class="stack">
      <p>
        {t("reach-same-network")}
      </p>
      {@render choices(network)}
      {#if network.closable}
        <button class="button" onclick={() => load({ address: null })}>{t("reach-close")}</button>
      {/if}
    </div>
  </details>
{/if}
<Trouble text={trouble} />
{#if network && (network.chosen || !network.reachable)}
  <p class="quiet">
    <Marked sentence={say("reach-internet")}>
      {#snippet hosting(text: string)}<a href="manual/hosting" target="_blank">{text}</a>{/snippet}
    </Marked>
  </p>
{/if}

<style>
  .closed {
    padding: 0.6rem;
    border: 1px solid var(--bad);
    border-radius: 8px;
  }
</style>
