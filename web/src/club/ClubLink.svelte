<!-- The club's invitation, which an organiser can replace. -->
<script lang="ts">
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
<Invitation label="The club’s link" link={view.link} />
{#if club.you?.organiser}
  <button class="button plain" onclick={() => (replacing = true)}>Replace the link</button>
{/if}
{#if replacing}
  <Dialog title="Replace the link" onclose={() => (replacing = false)}>
    <p>Members will keep their places. For anyone else, the old link will stop working.</p>
    {#snippet footer()}
      <button class="button alarm" onclick={() => ((replacing = false), club.replaceLink())}>
        Replace it
      </button>
      <button class="button main" onclick={() => (replacing = false)}>Keep it</button>
    {/snippet}
  </Dialog>
{/if}
