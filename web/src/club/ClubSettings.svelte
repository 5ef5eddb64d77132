<!-- What an organiser can change, and what any member can: their name, and leaving. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../language/messages.svelte";
  import Options from "../setup/Options.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import type { ClubView, MemberView } from "../wire/types";
  import type { OpenClub } from "./club.svelte";

  type Props = { club: OpenClub; view: ClubView; you: MemberView; onclose: () => void };
  let { club, view, you, onclose }: Props = $props();
  let name = $state(untrack(() => view.name));
  let own = $state(untrack(() => you.name));
  let settings = $state.raw(untrack(() => view.settings));
  let dropping: number | null = $state(null);

  async function save() {
    if (own !== you.name && !(await club.change({ type: "JoinClub", name: own }))) return;
    if (!you.organiser || (await club.change({ type: "SetUpClub", name, settings }))) onclose();
  }
</script>

<Dialog title={t("club-settings")} {onclose}>
  <label class="field">
    {t("club-your-name")} <input maxlength="24" dir="auto" bind:value={own} />
  </label>
  {#if you.organiser}
    <label class="field">
      {t("club-name")} <input maxlength="40" dir="auto" bind:value={name} />
    </label>
    <h3>{t("club-its-tables")}</h3>
    <Options company {settings} mostSeats={6} onchange={(changed) => (settings = changed)} />
    <h3>{t("club-its-members")}</h3>
  {/if}
  <ul>
    {#each you.organiser ? view.members : [you] as { id, name, organiser } (id)}
      {const drop = $derived(id === you.id ? "leave" : "remove")}
      <li class="row">
        <p>
          {#if organiser}{t("club-organiser", { name })}{:else}<bdi>{name}</bdi>{/if}
        </p>
        {#if you.organiser && !organiser}
          <button
            class="button"
            aria-label={t("club-make-organiser.label", { name })}
            onclick={() => club.change({ type: "MakeOrganiser", member: id })}
          >
            {t("club-make-organiser")}
          </button>
        {/if}
        <button
          class="button"
          aria-label={t(`club-${drop}.label`, { name })}
          onclick={() => (dropping = id)}
        >
          {t(`club-${drop}`)}
        </button>
        {#if dropping === id}
          <button
            class="button alarm"
            onclick={() => club.change({ type: "DropMember", member: id })}
          >
            {t(view.members.length > 1 ? "club-lose-rating" : "club-lose-club")}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#snippet footer()}
    <Trouble text={club.task.trouble} />
    <button class="button main" onclick={save}>{t("club-save")}</button>
  {/snippet}
</Dialog>

<style>
  li {
    padding: 0.2rem 0;
  }
  li p {
    flex: 1;
  }
  .alarm {
    flex-basis: 100%;
  }
</style>
