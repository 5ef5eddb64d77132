<!-- What happened while this table was out of sight. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { stored } from "../ui/stored.svelte";
  import { getSession, type LoggedLine } from "./session.svelte";
  import Words from "./Words.svelte";

  const WORTH_TELLING = 4;
  const session = getSession();
  const seen = stored(`seen:${session.scene.code}`, Infinity);
  let visibility = $state(document.visibilityState);
  let missed: LoggedLine[] = $state.raw([]);
  let away = true;
  // After a reconnection, what was missed arrives just after the connection itself.
  let wasOffline = false;

  $effect(() => {
    const { lines, connected } = session;
    if (visibility === "hidden" || !connected) away = true;
    else
      untrack(() => {
        const fresh = lines.filter((line) => line.page > seen.value && line.tone !== "minor");
        if (away && fresh.length >= WORTH_TELLING) missed = fresh;
        away &&= !fresh.length && wasOffline;
        seen.value = lines.at(-1)?.page ?? 0;
      });
    wasOffline = !connected;
  });

  $effect(() => {
    if (session.busy) missed = [];
  });
</script>

<svelte:document bind:visibilityState={visibility} />

{#if missed.length}
  <section class="recap panel stack" aria-label="Since you left">
    <div class="row">
      <h2>Since you left</h2>
      <button class="button" onclick={() => (missed = [])}>Caught up</button>
    </div>
    <ul>
      {#each missed as line (line.key)}<li class={line.tone}>
          <Words sentence={line.sentence} />
        </li>{/each}
    </ul>
  </section>
{/if}

<style>
  .recap {
    gap: 0.2rem;
    padding: 0.5rem 0.7rem;
    font-size: 0.95rem;
  }
  h2 {
    flex: 1;
    font-size: 1.15rem;
  }
  .turn {
    margin-top: 0.3rem;
    font-family: var(--display);
  }
</style>
