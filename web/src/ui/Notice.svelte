<script lang="ts">
  import Ornament from "../art/Ornament.svelte";
  import { t } from "../language/messages.svelte";

  let { text }: { text: string } = $props();
</script>

<main class="page stack">
  <h1>{t("common-title")}</h1>
  <Ornament />
  <p role="alert">{text}</p>
  <p><a class="button" href="./">{t("common-to-first-page")}</a></p>
</main>

<style>
  main {
    padding-top: 20vh;
    text-align: center;
  }
</style>
