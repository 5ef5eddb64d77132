<!-- Who a bot is, and how it stands with the other seats. -->
<script lang="ts">
  import Portrait from "../art/Portrait.svelte";
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import { introduction } from "../words/captains";
  import { joined, say, who } from "../words/sentence";

  let { seat }: { seat: number } = $props();
  const session = getSession();
  const { captain, owes, resents } = $derived(session.scene.chairs[seat]);
</script>

{#if captain}
  <div class="captain">
    <Portrait {captain} />
    <div>
      <p><b>{t(`captain-${captain}`)}</b></p>
      <p class="quiet">{introduction(captain)}</p>
      {#if owes.length}
        <p class="good">
          <Words plain sentence={say`Owes a favour to ${joined(owes.map(who))}.`} />
        </p>
      {/if}
      {#if resents.length}
        <p class="bad">
          <Words plain sentence={say`Has a grudge against ${joined(resents.map(who))}.`} />
        </p>
      {/if}
    </div>
  </div>
{/if}

<style>
  .captain {
    --portrait: clamp(4rem, 20vw, 6rem);
    display: flex;
    align-items: center;
    gap: 0.8rem;
    line-height: 1.2;
  }
</style>
