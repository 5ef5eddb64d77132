<script lang="ts">
  import Clubhouse from "../club/Clubhouse.svelte";
  import Clubs from "../club/Clubs.svelte";
  import { t } from "../language/messages.svelte";
  import Masthead from "../ui/Masthead.svelte";

  let { code }: { code: string } = $props();
</script>

<main class="page stack">
  {#if code}<Clubhouse id={code} />{:else}<Masthead title={t("club-clubs")} /><Clubs />{/if}
</main>
