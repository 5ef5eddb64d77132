<!-- The way to the next game that wants this device, once this one does not. -->
<script lang="ts">
  import { getSession } from "../session/session.svelte";
  import { api } from "../wire/api";
  import type { Summary } from "../wire/types";

  const { code } = getSession().scene;
  const wanting = api<Summary[]>("tables").then(
    (games) => games.filter((game) => game.awaited && game.code !== code),
    () => [],
  );
</script>

{#await wanting then games}
  {#if games.length}
    <a class="button" href="t/{games.at(-1)?.code}">Next game ({games.length})</a>
  {/if}
{/await}
