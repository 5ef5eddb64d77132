<!-- A link and a code that sign another device in as this player, and may lead to a table. -->
<script lang="ts">
  import Invitation from "../ui/Invitation.svelte";
  import Reach from "../ui/Reach.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import type { NetworkView, SignInLink } from "../wire/types";

  let { table = "" }: { table?: string } = $props();
  let made: SignInLink | null = $state.raw(null);
  let reachable = $state(false);
  let trouble = $state("");

  async function issue(network: NetworkView) {
    try {
      made = await api.signInLink({ table });
      [reachable, trouble] = [network.reachable, ""];
    } catch (error) {
      trouble = reasonOf(error);
    }
  }
</script>

<div class="stack">
  <Reach onchange={issue} />
  {#if made}
    <p>
      {reachable
        ? "Scan this on your other device, or open the link there."
        : "For now, this link opens only in another browser on this computer."}
      It works once, within {made.minutes} minutes. Whoever uses it can play as you, so keep it to yourself.
    </p>
    {#if reachable}<img
        src={made.qr_code}
        alt="QR code of the link"
        width="220"
        height="220"
      />{/if}
    <Invitation label="Link" link={made.link} />
  {/if}
  <Trouble text={trouble} />
</div>

<style>
  img {
    justify-self: center;
    border-radius: 6px;
  }
</style>
