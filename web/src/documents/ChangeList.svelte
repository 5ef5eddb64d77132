<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import Marked from "../ui/Marked.svelte";
  import type { Changes, Difference, Face } from "../wire/types";

  let { changes }: { changes: Changes } = $props();
  const MOST_SHOWN = 40;
  const { added, removed, changed, names, differences } = $derived(changes);

  function listed(ids: string[]): string {
    const first = ids
      .slice(0, MOST_SHOWN)
      .map((id) => names[id])
      .join(", ");
    return ids.length > MOST_SHOWN ? t("upload-names-and-more", { names: first }) : first;
  }

  /** Keywords and text are as their designer typed them. */
  function shown(field: Difference["field"], value: Difference["after"]): string {
    if (typeof value === "boolean") return t(value ? "difference-yes" : "difference-no");
    if (field === "type") return t(`common-type-${value as Face["type"]}`);
    return [value ?? ""].flat().join(", ");
  }
</script>

{#snippet tally(change: "added" | "removed", ids: string[])}
  <li>
    <Marked sentence={say(`upload-${change}`, { count: ids.length, names: listed(ids) })}>
      {#snippet count(text: string)}<b class={change === "added" ? "good" : "bad"}>
          {text}
        </b>{/snippet}
    </Marked>
  </li>
{/snippet}

<ul aria-label={t("upload-changes")}>
  {#if added.length}{@render tally("added", added)}{/if}
  {#if removed.length}{@render tally("removed", removed)}{/if}
  {#each changed.slice(0, MOST_SHOWN) as id (id)}
    <li>
      <b><bdi>{names[id]}</bdi></b>
      {#each differences[id] as { field, before, after } (field)}
        <p>
          {t(`difference-field-${field}`)}{#if field !== "picture"}: <del>
              {shown(field, before)}
            </del>
            →
            <ins>{shown(field, after) || t("difference-none")}</ins>{/if}
        </p>
      {/each}
    </li>
  {/each}
  {#if changed.length > MOST_SHOWN}<li>
      {t("upload-more-changed", { count: changed.length - MOST_SHOWN })}
    </li>{/if}
  {#if !Object.keys(names).length}<li>{t("upload-no-changes")}</li>{/if}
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
