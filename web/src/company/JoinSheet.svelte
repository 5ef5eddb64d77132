<!-- For a watcher: asking for one's own seat back, or for a bot's. -->
<script lang="ts">
  import { playerName } from "../device/stored.svelte";
  import { getSession } from "../session/session.svelte";
  import Dialog from "../ui/Dialog.svelte";

  let { onclose }: { onclose: () => void } = $props();
  const session = getSession();
  const chairs = $derived(session.scene.chairs.map((chair, seat) => ({ ...chair, seat })));
  const bots = $derived(session.scene.stage === "playing" ? chairs.filter((each) => each.bot) : []);
  const ask = (chair: number) =>
    session.move({ type: "AskForSeat", chair, name: playerName.value });
</script>

<Dialog title="Ask for a seat" {onclose}>
  <p>
    If one of these seats is yours, the quickest way back is to
    <a href="log?devices">sign in with your key, or from another of your devices</a>. Failing that,
    the table can let you in.
  </p>
  <div class="row">
    {#each chairs.filter((each) => !each.bot) as { id, seat } (id)}
      <button class="button" onclick={() => ask(id)}>I am {session.name(seat)}</button>
    {/each}
  </div>
  {#if bots.length}
    <h3>New to this game?</h3>
    <label class="field">
      Your name <input
        maxlength="24"
        dir="auto"
        autocomplete="nickname"
        bind:value={playerName.value}
      />
    </label>
    <div class="row">
      {#each bots as { id, seat } (id)}
        <button class="button" onclick={() => ask(id)}>
          Take over from {session.name(seat)} ({session.view.seats[seat].short} to go)
        </button>
      {/each}
    </div>
  {/if}
</Dialog>
