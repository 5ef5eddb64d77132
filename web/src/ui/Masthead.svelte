<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../art/Icon.svelte";
  import { t } from "../language/messages.svelte";

  let { title, children }: { title: string; children?: Snippet } = $props();
</script>

<svelte:head><title>{t("common-page-title", { page: title })}</title></svelte:head>

<header class="row">
  <a class="button" href="./" aria-label={t("common-home")}><Icon name="ship" /></a>
  <h1><bdi>{title}</bdi></h1>
  {@render children?.()}
</header>

<style>
  header {
    gap: 0.8rem;
  }
  .button {
    padding: 0;
    font-size: 1.5rem;
  }
  h1 {
    min-width: 0;
    font-size: 1.8rem;
  }
</style>
