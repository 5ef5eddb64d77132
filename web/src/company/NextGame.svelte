<!-- The way to the next game that wants this device, once this one does not. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";
  import * as api from "../wire/routes";

  const { code } = getSession().scene;
  const wanting = api.myTables().then(
    (games) => games.filter((game) => game.awaited && game.code !== code),
    () => [],
  );
</script>

{#await wanting then games}
  {#if games.length}
    <a class="button" href="t/{games.at(-1)?.code}">
      {t("company-next-game", { count: games.length })}
    </a>
  {/if}
{/await}
