<!-- The club's invitation, which an organiser can replace. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Invitation from "../ui/Invitation.svelte";
  import Reach from "../ui/Reach.svelte";
  import type { ClubView } from "../wire/types";
  import type { OpenClub } from "./club.svelte";

  let { club, view }: { club: OpenClub; view: ClubView } = $props();
  let replacing = $state(false);

  // People pass on what is in their address bar, so it must be the invitation that works.
  const invitation = $derived(view.id);
  $effect(() => history.replaceState(history.state, "", `club/${invitation}`));
</script>

<Reach onchange={() => club.load()} />
<Invitation label={t("club-link")} link={view.link} />
{#if club.you?.organiser}
  <button class="button plain" onclick={() => (replacing = true)}>{t("club-replace-link")}</button>
{/if}
{#if replacing}
  <Dialog title={t("club-replace-link")} onclose={() => (replacing = false)}>
    <p>{t("club-replace-link.warning")}</p>
    {#snippet footer()}
      <button class="button alarm" onclick={() => ((replacing = false), club.replaceLink())}>
        {t("club-replace-link.yes")}
      </button>
      <button class="button main" onclick={() => (replacing = false)}>
        {t("club-replace-link.no")}
      </button>
    {/snippet}
  </Dialog>
{/if}
