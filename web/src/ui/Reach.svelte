<!-- Whether other devices can open this server's links. On its own machine, the way to let them. -->
<script lang="ts">
  import { reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import type { NetworkChoice, NetworkView } from "../wire/types";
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
  {#each choices.filter(({ ip }) => ip !== chosen) as { ip, adapter, virtual }, at (ip)}
    <button class={["button", { main: !chosen && !at }]} onclick={() => load({ address: ip })}>
      {chosen ? "Use" : "Let friends in at"}
      {ip} ({adapter}{virtual ? ", probably virtual" : ""})
    </button>
  {/each}
{/snippet}

{#if network && !network.reachable}
  <div class="stack closed" role="group" aria-label="Letting friends in">
    <p>
      <b>Friends can’t reach this address yet:</b> only this computer can open it.
      {network.choices.length
        ? "If you let them in, anyone on your network can open the game until you stop it."
        : "Join a network and reload, or start the server with --host 0.0.0.0."}
    </p>
    {@render choices(network)}
  </div>
{:else if network?.chosen}
  <details>
    <summary>Friends can’t connect?</summary>
    <div class="stack">
      <p>
        They must be on the same network as this computer, not on mobile data or a guest network,
        and its firewall must allow the connection.
      </p>
      {@render choices(network)}
      {#if network.closable}
        <button class="button" onclick={() => load({ address: null })}>Shut the network out</button>
      {/if}
    </div>
  </details>
{/if}
<Trouble text={trouble} />
{#if network && (network.chosen || !network.reachable)}
  <p class="quiet">
    Friends in other places need a public address:
    <a href="manual/hosting" target="_blank">how to play over the internet</a>.
  </p>
{/if}

<style>
  .closed {
    padding: 0.6rem;
    border: 1px solid var(--bad);
    border-radius: 8px;
  }
</style>
