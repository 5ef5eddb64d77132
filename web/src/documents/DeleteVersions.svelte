<!-- Making room: deleting a version for good, perhaps with all those before it. -->
<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import type { KeptDocument } from "./kept.svelte";

  type Props = { kept: KeptDocument; number: number; onclose: () => void };
  let { kept, number, onclose }: Props = $props();
  const task = new Task();
  let withEarlier = $state(false);
  const remove = () => kept.deleteVersions(withEarlier ? 1 : number, number).then(onclose);
</script>

<Dialog title="Delete version {number} for good" {onclose}>
  <p>It goes, with its note and any picture that no other version shows. That can’t be undone.</p>
  {#if number > kept.opened.first_version}
    <label class="check">
      <input type="checkbox" bind:checked={withEarlier} />Delete every earlier version too
    </label>
  {/if}
  <Trouble text={task.trouble} />
  {#snippet footer()}
    <button class="button alarm" onclick={() => task.run(remove)}>
      {withEarlier ? "Delete them" : "Delete it"}
    </button>
    <button class="button main" onclick={onclose}>Cancel</button>
  {/snippet}
</Dialog>
