<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { say, who } from "../language/sentence";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";

  const session = getSession();
  const promises = $derived(session.view.promises);
  const open = $derived(promises.filter((each) => each.status === "open").length);
  const TONES = { open: "quiet", kept: "good", broken: "bad" };
</script>

{#if promises.length}
  <details>
    <summary>{t("journal-promises", { open, count: promises.length })}</summary>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ul class="scrolls" tabindex="0" aria-label={t("journal-ledger")}>
      {#each promises.toReversed() as { by, to, kind, status }, index (index)}
        <li>
          <Words sentence={say("journal-promise", { who: who(by), other: who(to), kind })} />
          <b class={TONES[status]}>{t(`journal-promise-${status}`)}</b>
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
