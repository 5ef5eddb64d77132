<script lang="ts">
  import WithSets from "../cards/WithSets.svelte";
  import Masthead from "../ui/Masthead.svelte";
  import SetChoice from "../setup/SetChoice.svelte";
  import CardList from "../gallery/CardList.svelte";

  let sets = $state.raw(
    (new URLSearchParams(location.search).get("sets") ?? "imperial-2").split(/[ +]/),
  );
  const files = $derived(`api/cards/${encodeURIComponent(sets.join("+"))}/cards`);
</script>

<main class="page stack">
  <Masthead title="The cards" />
  <SetChoice {sets} onchange={(chosen) => (sets = chosen)} />
  <details class="panel">
    <summary>Print these cards, or save them as a spreadsheet</summary>
    <form class="row" action="{files}.pdf">
      <select name="paper" aria-label="Paper">
        <option value="a4">A4</option><option value="letter">Letter</option>
      </select>
      <label class="check"><input type="checkbox" name="backs" />With backs</label>
      <label class="check"><input type="checkbox" name="save_ink" />Save ink</label>
      <button class="button main">Make the PDF</button>
      {#each ["xlsx", "csv", "toml"] as suffix (suffix)}<a
          class="button"
          href="{files}.{suffix}"
          download
        >
          {suffix.toUpperCase()}
        </a>{/each}
    </form>
  </details>
  <WithSets {sets}><CardList /></WithSets>
</main>

<style>
  main {
    max-width: 88rem;
  }
  details {
    padding: 0 0.9rem;
  }
  form {
    gap: 0.5rem 1rem;
    padding-bottom: 0.8rem;
  }
</style>
