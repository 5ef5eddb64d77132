<script lang="ts">
  import { getSession } from "../session/session.svelte";
  import Dialog from "../ui/Dialog.svelte";

  let { onclose }: { onclose: () => void } = $props();
  const session = getSession();
  const { chairs, mine, stage, waiting_for } = session.scene;
  const seat = session.scene.seat ?? mine.find((each) => waiting_for.includes(each)) ?? mine[0];
  const chair = chairs[seat].id;
  const alone = chairs.filter((each) => !each.bot).length === 1;
  const canEnd = alone || (chairs.length === 2 && stage === "playing");

  async function leave(concede: boolean) {
    const gone = await session.move({ type: "Leave", chair, concede });
    if (gone && !(concede && canEnd) && mine.length === 1) location.assign("./");
  }
</script>

<Dialog
  title={mine.length > 1 ? `${session.name(seat)}: leave this game` : "Leave this game"}
  {onclose}
>
  <p>
    {#if alone}
      Conceding ends the game, and the bot that is nearest to winning takes it.
    {:else if canEnd}
      Concede, and your rival wins now. Or leave, and they play on against a bot.
    {:else}
      A bot takes your seat for good, and the others play on.
    {/if}
    It counts as a loss, and can’t be undone. To carry on later, just close the page.
  </p>
  {#snippet footer()}
    <button class="button alarm" onclick={() => leave(canEnd || stage === "playing")}>
      {canEnd ? "Concede" : "Concede and leave"}
    </button>
    {#if canEnd && !alone}
      <button class="button alarm" onclick={() => leave(false)}>Leave a bot in my seat</button>
    {/if}
    <button class="button main" onclick={onclose}>Stay</button>
  {/snippet}
</Dialog>
