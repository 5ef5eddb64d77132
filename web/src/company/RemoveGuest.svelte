<!-- Asks before a guest is removed for good, and says what that will do. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";
  import Dialog from "../ui/Dialog.svelte";

  let { chair, onclose }: { chair: number; onclose: () => void } = $props();
  const session = getSession();
  const { chairs, removable, hosting, view } = $derived(session.scene);
  const guest = $derived(removable.map((seat) => chairs[seat]).find(({ id }) => id === chair));
  const started = $derived(!!view || chairs.some(({ offered }) => offered.length));

  $effect(() => {
    if (!guest) onclose();
  });
</script>

{#if guest}
  <Dialog title={t("company-remove", { name: guest.name })} {onclose}>
    <p>{t("company-remove-meaning")}</p>
    {#if started}
      <p>{t("company-remove-playing")}</p>
    {:else if hosting}
      <p>{t("company-remove-or-unseat")}</p>
    {/if}
    {#snippet footer()}
      <button class="button alarm" onclick={() => session.move({ type: "Remove", chair })}>
        {t("company-remove-for-good")}
      </button>
      {#if !started && hosting}
        <button class="button" onclick={() => session.move({ type: "Unseat", chair })}>
          {t("company-remove-unseat")}
        </button>
      {/if}
      <button class="button main" onclick={onclose}>{t("common-cancel")}</button>
    {/snippet}
  </Dialog>
{/if}
