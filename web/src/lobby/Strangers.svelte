<!-- Offering the free seats on the server's first page. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";

  const session = getSession();
  const { advertised, hosting, chairs, settings } = $derived(session.scene);
  const full = $derived(chairs.filter(({ bot }) => !bot).length >= settings.seats);
</script>

{#if hosting || advertised}
  <div>
    {#if hosting}
      {#key session.refusals}
        <label class="check">
          <input
            type="checkbox"
            checked={advertised}
            onchange={(event) =>
              session.send({ type: "Advertise", on: event.currentTarget.checked })}
          />
          {t("lobby-strangers")}
        </label>
      {/key}
    {/if}
    {#if advertised}
      <p class="quiet">{t(full ? "lobby-strangers-full" : "lobby-strangers-listed")}</p>
    {/if}
  </div>
{/if}
