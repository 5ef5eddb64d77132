<script lang="ts">
  import Ornament from "../art/Ornament.svelte";

  let { text }: { text: string } = $props();
</script>

<main class="page stack">
  <h1>Twisted Skies</h1>
  <Ornament />
  <p role="alert">{text}</p>
  <p><a class="button" href="./">To the first page</a></p>
</main>

<style>
  main {
    padding-top: 20vh;
    text-align: center;
  }
</style>
