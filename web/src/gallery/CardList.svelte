<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { getLibrary } from "../cards/library";
  import Reading from "../cards/Reading.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { describe, TYPE_NAMES } from "../words/cards";
  import { count } from "../words/format";

  const library = getLibrary();
  const { faces } = library.catalogue;
  const MOST_SHOWN = 300;
  let search = $state("");
  let type = $state("");
  let open = $state.raw(faces.find((face) => `#${face.id}` === location.hash));

  const found = $derived(
    faces.filter((face) => (!type || face.type === type) && library.matches(face, search)),
  );
</script>

<div class="row">
  <label class="field">
    Search <input type="search" placeholder="A name, a keyword, an effect" bind:value={search} />
  </label>
  <label class="field">
    Type
    <select bind:value={type}>
      <option value="">All</option>
      {#each Object.entries(TYPE_NAMES) as [value, name] (value)}<option {value}>
          {name}
        </option>{/each}
    </select>
  </label>
</div>
<p role="status" class="quiet">
  {count(found.length, "card")}{found.length > MOST_SHOWN
    ? `; search to see beyond the first ${MOST_SHOWN}`
    : ""}
</p>
<ul>
  {#each found.slice(0, MOST_SHOWN) as face (face.id)}
    <li>
      <button onclick={() => (open = face)}>
        <span class="unseen">{describe(face, library.labels(face))}</span><Card id={face.id} />
      </button>
    </li>
  {/each}
</ul>
{#if open}
  <Dialog title={open.name} onclose={() => (open = undefined)}>
    <Reading id={open.id}><p>{open.copies} in the set.</p></Reading>
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(13rem, 44vw), 1fr));
    gap: 0.7rem;
  }
  button {
    width: 100%;
  }
</style>
