<script lang="ts">
  import { PROMISES } from "../words/deals";
  import { say, who } from "../words/sentence";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";

  const session = getSession();
  const promises = $derived(session.view.promises);
  const TONES = { open: "quiet", kept: "good", broken: "bad" };
</script>

{#if promises.length}
  <details>
    <summary>
      Promises: {promises.filter((each) => each.status === "open").length} open of {promises.length}
    </summary>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ul class="scrolls" tabindex="0" aria-label="Ledger of promises">
      {#each promises.toReversed() as { by, to, kind, status }, index (index)}
        <li>
          <Words sentence={say`${who(by)} to ${who(to)}: ${PROMISES[kind]}`} />
          <b class={TONES[status]}>({status})</b>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  details {
    border-top: 1px solid var(--rule);
  }
  ul {
    max-height: 9rem;
    font-size: 0.95rem;
  }
</style>
