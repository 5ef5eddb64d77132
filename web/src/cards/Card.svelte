<!-- A card's face. It fills the width it is given, and shows more as that grows. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { t } from "../language/messages.svelte";
  import { figures } from "../words/cards";
  import Label from "./Label.svelte";
  import { getLibrary } from "./library";
  import Picture from "./Picture.svelte";

  /** `keywords` are those in force, where effects have changed the printed ones. */
  let { id, keywords }: { id: string; keywords?: string[] } = $props();
  const library = getLibrary();
  const face = $derived(library.face(id));
</script>

{#snippet numbers()}
  {#each figures(face) as { icon, text }, index (index)}
    <span>
      {#if icon}<Icon name={icon} />{/if}{text}
    </span>
  {/each}
{/snippet}

<span class="card" aria-hidden="true" style:--hue={library.hue(face)}>
  <span
    class={[
      "face",
      face.type,
      { wordy: face.text.length > 130, verbose: face.text.length + face.flavour.length > 290 },
    ]}
  >
    <span class="name"><bdi>{face.name}</bdi></span>
    <span class="picture">
      <Picture {face} />
      <span class="set" translate="no">{library.catalogue.marks[face.origin]}</span>
      {#if face.faction}<span class="faction" style:background={library.logo(face.faction)}>
          <Label label={face.faction} />
        </span>{/if}
      {#if face.type !== "ship"}<span class="figures">{@render numbers()}</span>{/if}
    </span>
    <span class="kind">
      {t(`common-type-${face.type}`)}{face.faction ? ` · ${library.label(face.faction)}` : ""}
    </span>
    <span class="labels">
      {#each keywords ?? library.labels(face) as label, index (index)}
        <Label {label} named />
      {:else}
        {#if face.type === "ship"}<span class="ratings">{@render numbers()}</span>{:else}<span
            class="mark"
          >
            <Icon name={face.type} />
          </span>{/if}
      {/each}
    </span>
    <span class="text">{face.text}</span>
    <span class="flavour">{face.flavour}</span>
  </span>
</span>

<style>
  .card {
    display: block;
    width: 100%;
    aspect-ratio: 63 / 88;
    container-type: inline-size;
  }
  .face {
    display: flex;
    flex-direction: column;
    height: 139.68cqw;
    overflow: hidden;
    border: max(1.5px, 2.4cqw) solid color-mix(in srgb, var(--hue) 70%, #000);
    border-radius: 6cqw;
    outline: 1px solid var(--brass-deep);
    background: var(--parchment) radial-gradient(transparent 55%, #b8975a55);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-weight: 400;
    text-align: center;
  }
  .name {
    display: grid;
    flex: none;
    height: 17cqw;
    padding: 0 2cqw;
    overflow: hidden;
    background: color-mix(in srgb, var(--hue) 70%, #000);
    color: #fff6dc;
    font: 700 7.4cqw / 1 var(--serif);
    place-items: safe center;
  }
  .picture {
    position: relative;
    flex: none;
    height: 54cqw;
    border-block: max(1px, 0.6cqw) solid var(--brass);
  }
  .faction {
    position: absolute;
    top: 2cqw;
    left: 2cqw;
    display: flex;
    padding: 0.2em;
    border: 1px solid var(--brass);
    border-radius: 50%;
    color: #fff;
    font-size: max(8cqw, 9px);
  }
  .set {
    position: absolute;
    top: 1.5cqw;
    right: 1.5cqw;
    padding: 0 0.25em;
    border-radius: 0.2em;
    background: #1a1208;
    color: #ffe9b0;
    font-size: max(4.5cqw, 7px);
    line-height: 1.2;
  }
  .figures {
    position: absolute;
    inset: auto 1.5cqw 1.5cqw;
    display: flex;
    justify-content: space-between;
    font:
      700 max(7cqw, 10px) / 1 "Alegreya Sans",
      sans-serif;
  }
  .figures > span {
    display: flex;
    align-items: center;
    gap: 0.1em;
    padding: 0.14em 0.3em;
    border: 1px solid var(--brass);
    border-radius: 1em;
    background: #1a1208;
    color: #ffe9b0;
  }
  .figures > :only-child {
    margin-left: auto;
  }
  .kind {
    margin-top: 1cqw;
    color: #5a3d17;
    font: 5.2cqw / 1.1 var(--display);
  }
  .labels {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5cqw 3cqw;
    margin: 1cqw 1cqw 0;
    font-size: 5.8cqw;
    font-weight: 700;
  }
  .ratings {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.4em;
    font-size: clamp(9px, 14cqw, 1.3rem);
    line-height: 1;
    white-space: nowrap;
  }
  .mark {
    display: none;
  }
  .text {
    margin: auto 3cqw;
    font-size: 6.6cqw;
    line-height: 1.1;
  }
  .wordy .text {
    font-size: 5.2cqw;
  }
  .verbose .flavour {
    display: none;
  }
  .flavour {
    margin: 0 4cqw 2cqw;
    color: #5a3d17;
    font: italic 4.5cqw / 1.05 var(--serif);
  }

  /* A large card shows all of its words, and its picture makes room for them. */
  @container (width >= 190px) {
    .name {
      height: auto;
      min-height: 17cqw;
    }
    .picture {
      flex-shrink: 1;
      min-height: 0;
    }
  }
  @container (width < 190px) {
    .name {
      height: 22cqw;
      font-size: 9.8cqw;
    }
    .picture {
      flex: 0 1 50cqw;
      height: auto;
      min-height: 0;
    }
    .kind,
    .flavour {
      display: none;
    }
    .labels {
      margin-top: 2cqw;
      font-size: 8.6cqw;
    }
    .text,
    .wordy .text {
      display: -webkit-box;
      flex: none;
      overflow: hidden;
      font-size: 8.8cqw;
      line-height: 1;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 5;
      line-clamp: 5;
    }
  }
  @container (width < 112px) {
    .name {
      height: 40cqw;
      padding: 0;
      font:
        700 max(12.5cqw, 9.5px) / 0.94 "Alegreya Sans",
        sans-serif;
    }
    .picture {
      flex: none;
      height: 66cqw;
    }
    .text,
    .wordy .text,
    .labels :global(.label > span) {
      display: none;
    }
    .labels {
      flex-wrap: nowrap;
      gap: 2cqw;
      margin: auto 0;
      font-size: 20cqw;
    }
    .labels:has(> :global(:nth-child(5))) {
      gap: 0;
      font-size: 14cqw;
    }
    .mark {
      display: flex;
    }
  }
  /* A Crew's keywords are what it is for, so they keep their names while those can be read. */
  @container (60px <= width < 112px) {
    .crew:not(:has(.labels > :global(:nth-child(4)))) {
      .picture {
        flex: 1 1 0;
        min-height: 0;
      }
      .figures,
      .set {
        display: none;
      }
      .labels {
        flex-direction: column;
        align-items: safe center;
        gap: 1px;
        margin: 2px 0;
        font-size: max(12.5cqw, 9.5px);
      }
      .labels :global(.label > span) {
        display: inline;
      }
    }
  }
  @container (width < 80px) {
    .crew:not(:has(.labels > :global(:nth-child(4)))) .labels :global(.label:has(span)) {
      gap: 0.05em;
      letter-spacing: -0.03em;
    }
  }
  @container (width < 60px) {
    .name,
    .set,
    .figures {
      display: none;
    }
    .ratings {
      gap: 1cqw;
      font-size: 18cqw;
    }
    .picture {
      height: 82cqw;
    }
    .labels {
      flex-wrap: wrap;
      gap: 0;
      font-size: 27cqw;
    }
    .labels:has(> :global(:nth-child(4))) {
      font-size: 22cqw;
    }
  }
</style>
