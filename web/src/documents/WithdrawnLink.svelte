<!-- Tells an owner that a link which watchers had been shown has a new one in its place. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import Invitation from "../ui/Invitation.svelte";
  import Marked from "../ui/Marked.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import * as api from "../wire/routes";

  type Props = { id: string; name: string; link: string; onread: () => Promise<void> };
  let { id, name, link, onread }: Props = $props();
  const task = new Task();
  const dismiss = () => api.dismissDocumentNotice(id).then(onread);
</script>

<section class="panel stack" aria-label={t("document-withdrawn-title", { name })}>
  <p><Marked sentence={say("document-withdrawn", { name })} /></p>
  <Invitation label={t("document-withdrawn-link")} {link} />
  <p>
    <button class="button" onclick={() => task.run(dismiss)}>
      {t("document-withdrawn-dismiss")}
    </button>
  </p>
  <Trouble text={task.trouble} />
</section>

<style>
  section {
    padding: 1rem;
  }
</style>
