<script lang="ts">
  import type { Snippet } from "svelte";
  import Ornament from "../art/Ornament.svelte";
  import { t } from "../language/messages.svelte";

  let { text, children }: { text?: string; children?: Snippet } = $props();
</script>

<main class="page stack">
  <h1>{t("common-title")}</h1>
  <Ornament />
  <p role="alert">{text}{@render children?.()}</p>
  <p><a class="button" href="./">{t("common-to-first-page")}</a></p>
</main>

<style>
  main {
    padding-top: 20vh;
    text-align: center;
  }
</style>
