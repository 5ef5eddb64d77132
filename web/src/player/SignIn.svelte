<!-- Arriving by a link that signs this device in. Anyone could have sent it, so it asks first. -->
<script lang="ts">
  import Ornament from "../art/Ornament.svelte";
  import { playerName } from "../device/stored.svelte";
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
    playerName.value ||= ["Player", "Host"].includes(there.name) ? "" : there.name;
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
    <h1>Sign in on this device</h1>
    <Ornament />
    {#if preview}
      {const { here, there } = $derived(preview)}
      <dl class="panel padded">
        <dt>
          {#if there.name}You would be signed in as <bdi>{there.name}</bdi>, who has{:else}You would
            be signed in as a player who has{/if}
        </dt>
        <dd>{holdingsText(there) || "nothing yet"}</dd>
        <dt>This browser has</dt>
        <dd>{holdingsText(here) || "nothing yet"}</dd>
      </dl>
      <p>
        <b>Go on only if the link or key is your own.</b> Every device of that player will see your hands
        and your work.
      </p>
      {#if holdingsText(here)}
        <p>
          The two are joined for good. If this is someone else’s browser, open the link in a private
          window instead.
        </p>
      {/if}
    {/if}
    <Trouble text={task.trouble} />
    <div class="row">
      {#if preview}
        {const found = $derived(preview)}
        <button class="button main" onclick={() => task.run(() => signIn(found))}>
          Bring it here
        </button>
      {/if}
      <button class="button" onclick={ondone}>{preview ? "Cancel" : "Go on without it"}</button>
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
