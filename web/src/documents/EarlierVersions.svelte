<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import type { KeptDocument } from "./kept.svelte";

  let { kept }: { kept: KeptDocument } = $props();
  const task = new Task();
</script>

{#if kept.hasEarlierVersions}
  <p>
    <button class="button" onclick={() => task.run(() => kept.fetchEarlierVersions())}>
      {t("document-earlier-versions")}
    </button>
  </p>
  <Trouble text={task.trouble} />
{/if}
