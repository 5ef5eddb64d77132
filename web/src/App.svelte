<script lang="ts">
  import type { Component } from "svelte";
  import Sky from "./art/Sky.svelte";
  import Home from "./pages/Home.svelte";
  import Notice from "./ui/Notice.svelte";
  import { pagePath, tableAddress } from "./wire/address";

  if (/^t\//i.test(pagePath()))
    history.replaceState(history.state, "", tableAddress(`/${pagePath()}${location.hash}`));
  const [section, code, part] = pagePath().split("/");

  type Loader = () => Promise<{
    default: Component<{ code: string; sharedScreen: boolean }> | Component;
  }>;
  // Each page is its own chunk, so that the first one stays small.
  const PAGES: Record<string, Loader> = {
    campaign: () => import("./pages/Campaign.svelte"),
    club: () => import("./pages/Club.svelte"),
    log: () => import("./pages/Logbook.svelte"),
    puzzles: () => import("./pages/Puzzles.svelte"),
    today: () => import("./pages/Today.svelte"),
    cards: () => import("./pages/Gallery.svelte"),
    decks: () => import("./pages/Decks.svelte"),
    manual: () => import("./pages/Manual.svelte"),
    replay: () => import("./pages/Replay.svelte"),
    workshop: () => import("./pages/Workshop.svelte"),
    t: () => import("./pages/TablePage.svelte"),
  };
  const load = PAGES[part === "replay" ? part : section];
  // The largest download of a table. It would otherwise wait for the page, then for its socket.
  if (section === "t") import("virtual:emblems").catch(() => {});
</script>

<Sky />
{#if !load}
  <Home />
{:else}
  {#await load() then { default: Page }}
    <Page code={code ?? ""} sharedScreen={part === "screen"} />
  {:catch}
    <Notice text="This page did not arrive. Check your connection, then reload." />
  {/await}
{/if}
