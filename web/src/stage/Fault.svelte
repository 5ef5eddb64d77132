<!-- The table has met an error in the game or in a bot. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";
  import * as api from "../wire/routes";

  const session = getSession();
  const { fault, code, hosting } = $derived(session.scene);
  const answer = (give_up: boolean) => session.send({ type: "AfterFault", give_up });
</script>

<div class="fault panel stack" role="group" aria-label={t("stage-fault")}>
  {#if fault === "halted"}
    <p><b>{t("stage-halted")}</b></p>
    <p class="quiet">
      {t("stage-file-shows-hands")}
    </p>
    {#if session.seat !== null}
      <div class="row">
        <button class="button main" onclick={() => answer(false)}>{t("stage-play-on")}</button>
        {#if hosting}
          <button class="button" onclick={() => answer(true)}>{t("stage-give-up")}</button>
        {/if}
      </div>
    {/if}
  {:else}
    <p><b>{t("stage-abandoned")}</b></p>
    <div class="row">
      <a class="button main" href={api.gameFile(code)} download>{t("stage-download")}</a>
    </div>
  {/if}
</div>

<style>
  .fault {
    gap: 0.4rem;
    padding: 0.6rem 0.8rem;
  }
  .row {
    flex-wrap: wrap;
  }
</style>
