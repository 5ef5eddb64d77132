<!-- Who a bot is, and how it stands with the other seats. -->
<script lang="ts">
  import Portrait from "../art/Portrait.svelte";
  import { t } from "../language/messages.svelte";
  import { joined, say, who } from "../language/sentence";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import { introduction } from "../words/captains";

  let { seat }: { seat: number } = $props();
  const session = getSession();
  const { captain, owes, resents } = $derived(session.scene.chairs[seat]);
  const listed = (seats: number[]) =>
    joined(seats.map((each) => say("seat-listed", { who: who(each) })));
</script>

{#if captain}
  <div class="captain">
    <Portrait {captain} />
    <div>
      <p><b>{t(`captain-${captain}`)}</b></p>
      <p class="quiet">{introduction(captain)}</p>
      {#if owes.length}
        <p class="good">
          <Words plain sentence={say("seat-owes", { who: who(seat), seats: listed(owes) })} />
        </p>
      {/if}
      {#if resents.length}
        <p class="bad">
          <Words plain sentence={say("seat-resents", { who: who(seat), seats: listed(resents) })} />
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
