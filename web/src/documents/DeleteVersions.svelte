<!-- Making room: deleting a version for good, perhaps with all those before it. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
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

<Dialog title={t("document-delete-title", { number })} {onclose}>
  <p>{t("document-delete-warning")}</p>
  {#if number > kept.opened.first_version}
    <label class="check">
      <input type="checkbox" bind:checked={withEarlier} />{t("document-delete-earlier")}
    </label>
  {/if}
  <Trouble text={task.trouble} />
  {#snippet footer()}
    <button class="button alarm" onclick={() => task.run(remove)}>
      {withEarlier ? t("document-delete-many") : t("document-delete-one")}
    </button>
    <button class="button main" onclick={onclose}>{t("common-cancel")}</button>
  {/snippet}
</Dialog>
