<script lang="ts">
  import type { Component } from "svelte";
  import Sky from "./art/Sky.svelte";
  import { t, withMessages } from "./language/messages.svelte";
  import Home from "./pages/Home.svelte";
  import NeedsServer from "./ui/NeedsServer.svelte";
  import Notice from "./ui/Notice.svelte";
  import { keyInAddress, pagePath, queried, tableAddress } from "./wire/address";
  import { HAS_SERVER } from "./wire/connection";

  if (/^t\//i.test(pagePath()))
    history.replaceState(history.state, "", tableAddress(`/${pagePath()}${location.hash}`));
  const [section, code, part] = pagePath().split("/");

  type Loader = () => Promise<{
    default: Component<{ code: string; sharedScreen: boolean }> | Component;
  }>;
  // Each page is its own chunk, so that the first one stays small.
  const PAGES: Record<string, Loader> = {
    campaign: () => import("./pages/Campaign.svelte"),
    ...(HAS_SERVER && { club: () => import("./pages/Club.svelte") }),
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

  // A page is not loaded until it is known whose it is.
  let key = $state(keyInAddress());
  const isForAServer =
    section === "club" || (section === "workshop" && !!code) || queried("devices") !== null;
  function arrive() {
    history.replaceState(history.state, "", location.pathname + location.search);
    key = null;
  }
</script>

<svelte:window onhashchange={() => keyInAddress() && location.reload()} />

<Sky />
{#snippet missing()}
  <Notice text={t("common-page-missing")} />
{/snippet}
{#if !HAS_SERVER && (key || isForAServer)}
  <Notice><NeedsServer /></Notice>
{:else if HAS_SERVER && key}
  {#await withMessages(import("./player/SignIn.svelte")) then { default: SignIn }}
    <SignIn {key} ondone={arrive} />
  {:catch}
    {@render missing()}
  {/await}
{:else if !load}
  <Home />
{:else}
  {#await withMessages(load()) then { default: Page }}
    <Page code={code ?? ""} sharedScreen={part === "screen"} />
  {:catch}
    {@render missing()}
  {/await}
{/if}
