<!-- Tells an owner that a link which watchers had been shown has a new one in its place. -->
<script lang="ts">
  import Invitation from "../ui/Invitation.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import * as api from "../wire/routes";

  type Props = { id: string; name: string; link: string; onread: () => Promise<void> };
  let { id, name, link, onread }: Props = $props();
  const task = new Task();
  const dismiss = () => api.dismissDocumentNotice(id).then(onread);
</script>

<section class="panel stack" aria-label="New link for {name}">
  <p>
    <b><bdi>{name}</bdi> has a new link.</b> Anyone who watched a table or a club that used this set could
    see its old link, so that link no longer works. Give the new one to those who should have it.
  </p>
  <Invitation label="New link" {link} />
  <p><button class="button" onclick={() => task.run(dismiss)}>I have read this</button></p>
  <Trouble text={task.trouble} />
</section>

<style>
  section {
    padding: 1rem;
  }
</style>
