<!-- Whatever wants attention just now. -->
<script lang="ts">
  import Action from "./Action.svelte";
  import Coach from "./Coach.svelte";
  import Fault from "./Fault.svelte";
  import Market from "../trading/Market.svelte";
  import Recap from "../journal/Recap.svelte";
  import { getSession } from "../session/session.svelte";
  import Tray from "./Tray.svelte";
  import Vote from "./Vote.svelte";
  import Words from "../session/Words.svelte";

  const session = getSession();
  const { lesson, vote, fault } = $derived(session.scene);
</script>

<div class="stage scrolls">
  {#if fault === "halted" || fault === "abandoned"}<Fault />{/if}
  {#if vote}<Vote {vote} />{/if}
  {#if session.advice}<p class="advice panel" role="alert">
      <b>Hint:</b>
      <Words sentence={session.advice} />
    </p>{/if}
  <Tray />
  <Market />
  {#if lesson}<Coach {lesson} />{/if}
  <Action />
  {#if session.link && !lesson && session.scene.mine.length === 1}<Recap />{/if}
</div>

<style>
  .stage {
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
    min-height: 0;
  }
  .stage:has(> :global(*)) {
    padding: 0.25rem 0.35rem;
  }
  .stage > :global(*) {
    flex: none;
  }
  .advice {
    padding: 0.6rem 0.7rem;
  }
  b {
    color: var(--brass);
  }
</style>
