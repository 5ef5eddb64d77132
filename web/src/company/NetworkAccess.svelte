<!-- Whether friends can open this table's invitation. -->
<script lang="ts">
  import Inviting from "../friends/Inviting.svelte";
  import { getSession } from "../session/session.svelte";
  import Reach from "../ui/Reach.svelte";
  import { HAS_SERVER } from "../wire/connection";

  /** Whether only this computer can open the invitation. */
  let { closed = $bindable(false) }: { closed?: boolean } = $props();
  const session = getSession();
  const connected = $derived(session.connected);
</script>

{#if HAS_SERVER}<Reach
    table={session.scene.code}
    {connected}
    onchange={({ invite, reachable }) => ([session.invite, closed] = [invite, !reachable])}
  />{:else}<Inviting code={session.scene.code} bind:link={session.invite} />{/if}
