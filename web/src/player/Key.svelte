<!-- The key that signs a player in anywhere: saving one, replacing it, and using it. -->
<script lang="ts">
  import { saveFile } from "../device/files";
  import { moment } from "../language/format";
  import { t } from "../language/messages.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Invitation from "../ui/Invitation.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import * as api from "../wire/routes";
  import type { SavedKey } from "../wire/types";

  let { made, onchange }: { made: number | null; onchange: () => void } = $props();
  const task = new Task();
  let fresh: SavedKey | null = $state.raw(null);
  let replacing = $state(false);
  let typed = $state("");

  async function make() {
    fresh = await api.replaceKey();
    replacing = false;
    onchange();
  }

  function download({ key, link }: SavedKey) {
    const text = `${t("player-key-file", { key, link })}\n`;
    saveFile("twisted-skies-key.txt", new Blob([text], { type: "text/plain" }));
  }

  function signIn(event: SubmitEvent) {
    event.preventDefault();
    location.hash = `key=${encodeURIComponent(typed)}`;
  }
</script>

<h2>{t("player-key-title")}</h2>
<p>
  {made ? t("player-key-made", { when: moment(made) }) : t("player-key-purpose")}
</p>
<div class="row">
  <button
    class={["button", { main: !made }]}
    onclick={() => (made ? (replacing = true) : task.run(make))}
  >
    {made ? t("player-key-replace") : t("player-key-make")}
  </button>
</div>
<form class="row" onsubmit={signIn}>
  <label class="field">
    {t("player-key-enter")}
    <input required maxlength="500" autocomplete="off" spellcheck="false" bind:value={typed} />
  </label>
  <button class="button">{t("player-key-sign-in")}</button>
</form>
{#if fresh}
  {const saved = $derived(fresh)}
  <Dialog title={t("player-key-title")} onclose={() => (fresh = null)}>
    <p>
      {t("player-key-keep-safe")}
    </p>
    <p class="key" translate="no">{saved.key}</p>
    <Invitation label={t("player-key")} link={saved.key} />
    {#snippet footer()}
      <button class="button main" onclick={() => download(saved)}>
        {t("player-key-download")}
      </button>
    {/snippet}
  </Dialog>
{:else if replacing}
  <Dialog title={t("player-key-replace-title")} onclose={() => (replacing = false)}>
    <p>{t("player-key-replace-warning")}</p>
    <Trouble text={task.trouble} />
    {#snippet footer()}
      <button class="button alarm" onclick={() => task.run(make)}>
        {t("player-key-replace-confirm")}
      </button>
      <button class="button main" onclick={() => (replacing = false)}>
        {t("player-key-replace-cancel")}
      </button>
    {/snippet}
  </Dialog>
{:else}
  <Trouble text={task.trouble} />
{/if}

<style>
  h2 {
    font-size: 1.2rem;
  }
  .key {
    color: var(--brass);
    font-size: 1.4rem;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-align: center;
    text-wrap: balance;
  }
  form {
    align-items: flex-end;
  }
</style>
