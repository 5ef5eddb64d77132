<!-- A link and a code that sign another device in as this player, and may lead to a table. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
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
      {reachable ? t("player-link-scan") : t("player-link-only-here")}
      {t("player-link-once", { minutes: made.minutes })}
    </p>
    {#if reachable}<img
        src={made.qr_code}
        alt={t("player-link-qr-code")}
        width="220"
        height="220"
      />{/if}
    <Invitation label={t("player-link")} link={made.link} />
  {/if}
  <Trouble text={trouble} />
</div>

<style>
  img {
    justify-self: center;
    border-radius: 6px;
  }
</style>
