<!-- How the game's start is going, and anything that is wrong with this browser's storage. -->
<script lang="ts">
  import { percent } from "../language/format";
  import { t } from "../language/messages.svelte";
  import type { Tabs } from "./tabs.svelte";

  let { tabs }: { tabs: Tabs } = $props();
  const { stage, share, storage, problem } = $derived(tabs.status);
  let dismissed = $state("");
  $effect(() => void (storage === "fine" && (dismissed = "")));
</script>

{#if stage === "loading"}
  <aside aria-label={t("site-progress")}>
    <label>
      {share < 1 ? t("site-downloading", { share: percent(share) }) : t("site-starting")}
      {#if share < 1}<progress value={share}></progress>{:else}<progress></progress>{/if}
    </label>
  </aside>
{:else if stage === "failed" || storage === "displaced"}
  <aside role="alert">
    <p>
      {t(stage === "failed" ? "site-failed" : "site-storage-displaced")}
      {#if problem}<span class="quiet" lang="en">{problem}</span>{/if}
    </p>
    <button class="button" onclick={() => location.reload()}>{t("site-reload")}</button>
  </aside>
{:else if storage !== "fine" && storage !== dismissed}
  <aside role="alert">
    <p>{t(`site-storage-${storage}`)}</p>
    <button class="button" onclick={() => (dismissed = storage)}>{t("common-close")}</button>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    z-index: 100;
    inset: 0 0 auto;
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: center;
    padding: 0.3rem 1rem;
    background: #0b1222;
    border-bottom: 1px solid var(--brass-deep);
  }
  aside:not([role]) {
    inset: auto 0 0;
    pointer-events: none;
  }
  progress {
    margin-left: 0.5rem;
    accent-color: var(--brass);
  }
</style>
