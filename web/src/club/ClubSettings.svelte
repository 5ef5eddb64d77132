<!-- What an organiser can change, and what any member can: their name, and leaving. -->
<script lang="ts">
  import { untrack } from "svelte";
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

<Dialog title="Settings" {onclose}>
  <label class="field">Your name <input maxlength="24" dir="auto" bind:value={own} /></label>
  {#if you.organiser}
    <label class="field">
      The club’s name <input maxlength="40" dir="auto" bind:value={name} />
    </label>
    <h3>Its tables</h3>
    <Options company {settings} mostSeats={6} onchange={(changed) => (settings = changed)} />
    <h3>Its members</h3>
  {/if}
  <ul>
    {#each you.organiser ? view.members : [you] as { id, name, organiser } (id)}
      <li class="row">
        <p><bdi>{name}</bdi>{organiser ? ", organiser" : ""}</p>
        {#if you.organiser && !organiser}
          <button
            class="button"
            aria-label="Make organiser: {name}"
            onclick={() => club.change({ type: "MakeOrganiser", member: id })}
          >
            Make organiser
          </button>
        {/if}
        <button
          class="button"
          aria-label="{id === you.id ? 'Leave' : 'Remove'}: {name}"
          onclick={() => (dropping = id)}
        >
          {id === you.id ? "Leave" : "Remove"}
        </button>
        {#if dropping === id}
          <button
            class="button alarm"
            onclick={() => club.change({ type: "DropMember", member: id })}
          >
            Yes: {view.members.length > 1 ? "the rating goes too" : "the club goes too"}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#snippet footer()}
    <Trouble text={club.task.trouble} />
    <button class="button main" onclick={save}>Save</button>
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
