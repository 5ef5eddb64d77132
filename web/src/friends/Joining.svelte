<!-- What a guest sees until the host's page has first answered. -->
<script lang="ts">
  import type { Component } from "svelte";
  import Ornament from "../art/Ornament.svelte";
  import Sky from "../art/Sky.svelte";
  import { t } from "../language/messages.svelte";
  import type { Guest } from "./guest.svelte";
  import { troubleText } from "./trouble";

  let { guest, App, arrive }: { guest: Guest; App: Component; arrive: () => void } = $props();
  let there = $state(false);
  $effect(() => {
    if (!guest.hasArrived) return;
    arrive();
    there = true;
  });
  const text = $derived(guest.trouble ? troubleText(guest.trouble) : "");
</script>

{#if there}
  <App />
{:else}
  <Sky />
  <main class="page stack">
    <h1>{t("common-title")}</h1>
    <Ornament />
    {#if text}
      <p class="panel" role="alert">{text}</p>
    {:else}
      <label class="stack">{t("friends-joining")}<progress></progress></label>
    {/if}
    <p class="quiet">{t("friends-privacy")}</p>
    <p><a class="button" href="./">{t("common-to-first-page")}</a></p>
  </main>
{/if}

<style>
  main {
    max-width: 36rem;
    padding-top: 15vh;
    text-align: center;
  }
  .panel {
    padding: 0.8rem 1rem;
  }
  progress {
    margin: auto;
    accent-color: var(--brass);
  }
</style>
