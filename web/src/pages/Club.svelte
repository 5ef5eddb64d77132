<script lang="ts">
  import Clubhouse from "../club/Clubhouse.svelte";
  import Clubs from "../club/Clubs.svelte";
  import Masthead from "../ui/Masthead.svelte";

  let { code }: { code: string } = $props();
</script>

<main class="page stack">
  {#if code}<Clubhouse id={code} />{:else}<Masthead title="Clubs" /><Clubs />{/if}
</main>
