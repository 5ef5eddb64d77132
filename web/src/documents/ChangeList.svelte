<script lang="ts">
  import type { Changes } from "../wire/types";

  let { changes }: { changes: Changes } = $props();
  const MOST_SHOWN = 40;
  const { added, removed, changed, names, differences } = $derived(changes);
  const listed = (ids: string[]) =>
    ids
      .slice(0, MOST_SHOWN)
      .map((id) => names[id])
      .join(", ") + (ids.length > MOST_SHOWN ? ", and more" : "");
</script>

<ul aria-label="What changed">
  {#if added.length}<li><b class="good">{added.length} added:</b> {listed(added)}</li>{/if}
  {#if removed.length}<li><b class="bad">{removed.length} removed:</b> {listed(removed)}</li>{/if}
  {#each changed.slice(0, MOST_SHOWN) as id (id)}
    <li>
      <b><bdi>{names[id]}</bdi></b>
      {#each differences[id] as { column, before, after } (column)}
        <p>
          {column}{#if column !== "Picture"}: <del>{before}</del> →
            <ins>{after || "none"}</ins>{/if}
        </p>
      {/each}
    </li>
  {/each}
  {#if changed.length > MOST_SHOWN}<li>And {changed.length - MOST_SHOWN} more changed.</li>{/if}
  {#if !Object.keys(names).length}<li>No card is different.</li>{/if}
</ul>

<style>
  li {
    margin-top: 0.3rem;
    overflow-wrap: anywhere;
  }
  p {
    padding-left: 1rem;
  }
  del {
    color: var(--mist);
  }
  ins {
    text-decoration: none;
  }
</style>
