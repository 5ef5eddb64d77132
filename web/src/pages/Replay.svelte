<script lang="ts">
  import { untrack } from "svelte";
  import { Library } from "../cards/library";
  import WithLibrary from "../cards/WithLibrary.svelte";
  import { language, t } from "../language/messages.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { reasonOf } from "../wire/api";
  import * as api from "../wire/routes";
  import type { Review } from "../wire/types";
  import ReplayPlayer from "./ReplayPlayer.svelte";

  let { code }: { code: string } = $props();
  let loaded:
    { review: Review; library: Library; fetchFrom: (step: number) => Promise<Review> } | undefined =
    $state.raw();
  let trouble = $state("");

  async function load(fetchFrom: (step: number) => Promise<Review>) {
    try {
      const review = await fetchFrom(0);
      loaded = { review, fetchFrom, library: await Library.of(review.catalogue) };
    } catch (error) {
      trouble = reasonOf(error);
    }
  }
  untrack(() => code && load((from) => api.review(code, { from, language: language() })));
  const open = (file: File) => load((from) => api.reviewFile(file, { from, language: language() }));
</script>

{#if loaded}
  <WithLibrary library={loaded.library}>
    <ReplayPlayer review={loaded.review} fetchFrom={loaded.fetchFrom} />
  </WithLibrary>
{:else if !code || trouble}
  <main class="page stack">
    <Masthead title={t("replay-open")} />
    <p>
      {t("replay-about")}
    </p>
    <label class="field">
      {t("replay-file")}
      <input
        class="button"
        type="file"
        accept=".json"
        onchange={({ currentTarget: { files } }) => files?.[0] && open(files[0])}
      />
    </label>
    <Trouble text={trouble} />
  </main>
{/if}

<style>
  input {
    padding: 0.6rem;
  }
</style>
