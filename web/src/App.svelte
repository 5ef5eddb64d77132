<script lang="ts">
  import type { Component } from "svelte";
  import Sky from "./art/Sky.svelte";
  import Home from "./pages/Home.svelte";
  import Notice from "./ui/Notice.svelte";

  const [, section, code, part] = location.pathname.split("/");

  // Each page is its own chunk, so that the first one stays small.
  async function load(): Promise<{
    default: Component<{ code: string; sharedScreen: boolean }> | Component;
  }> {
    if (section === "cards") return import("./pages/Gallery.svelte");
    if (section === "manual") return import("./pages/Manual.svelte");
    if (section === "replay" || part === "replay") return import("./pages/Replay.svelte");
    return import("./pages/TablePage.svelte");
  }
</script>

<Sky />
{#if !section}
  <Home />
{:else}
  {#await load() then { default: Page }}
    <Page code={code?.toUpperCase() ?? ""} sharedScreen={part === "screen"} />
  {:catch}
    <Notice text="This page did not arrive. Check your connection, then reload." />
  {/await}
{/if}
