<!-- Arriving by a link that signs this device in. Anyone could have sent it, so it asks first. -->
<script lang="ts">
  import Ornament from "../art/Ornament.svelte";
  import { playerName } from "../device/stored.svelte";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import Marked from "../ui/Marked.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import * as api from "../wire/routes";
  import type { SignInPreview } from "../wire/types";
  import { holdingsText } from "../words/holdings";

  let { key, ondone }: { key: string; ondone: () => void } = $props();
  const task = new Task();
  const onThisComputer = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  let preview: SignInPreview | null = $state.raw(null);

  async function signIn({ there }: SignInPreview) {
    await api.signIn({ key });
    // eslint-disable-next-line no-restricted-syntax -- a game may have been begun in English
    const unnamed = ["Player", "Host", t("common-name-player"), t("common-name-host")];
    playerName.value ||= unnamed.includes(there.name) ? "" : there.name;
    ondone();
  }

  void task.run(async () => {
    const found = await api.previewSignIn({ key });
    const joinsTwoHistories = holdingsText(found.here) && holdingsText(found.there);
    if (found.signed_in) ondone();
    else if (found.owners && onThisComputer && !joinsTwoHistories) await signIn(found);
    else preview = found;
  });
</script>

{#if preview || task.trouble}
  <main class="page stack">
    <h1>{t("player-arrive-title")}</h1>
    <Ornament />
    {#if preview}
      {const { here, there } = $derived(preview)}
      <dl class="panel padded">
        <dt>
          {there.name ? t("player-arrive-as", { name: there.name }) : t("player-arrive-as-unnamed")}
        </dt>
        <dd>{holdingsText(there) || t("player-has-nothing")}</dd>
        <dt>{t("player-arrive-here")}</dt>
        <dd>{holdingsText(here) || t("player-has-nothing")}</dd>
      </dl>
      <p>
        <Marked sentence={say("player-arrive-warning")} />
      </p>
      {#if holdingsText(here)}
        <p>
          {t("player-arrive-joined")}
        </p>
      {/if}
    {/if}
    <Trouble text={task.trouble} />
    <div class="row">
      {#if preview}
        {const found = $derived(preview)}
        <button class="button main" onclick={() => task.run(() => signIn(found))}>
          {t("player-arrive-confirm")}
        </button>
      {/if}
      <button class="button" onclick={ondone}>
        {preview ? t("common-cancel") : t("player-arrive-skip")}
      </button>
    </div>
  </main>
{/if}

<style>
  main {
    max-width: 34rem;
    padding-top: clamp(1rem, 8dvh, 6rem);
  }
  h1 {
    font-size: 1.8rem;
    text-align: center;
  }
  dl {
    margin: 0;
  }
  dt {
    color: var(--mist);
  }
  dd {
    margin: 0;
    font-weight: 700;
  }
  dd + dt {
    margin-top: 0.5rem;
  }
  .main {
    flex: 1;
  }
</style>
