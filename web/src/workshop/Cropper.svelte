<!-- Choosing the part of a picture that a card shows. The server cuts out the same part. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { t } from "../language/messages.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import * as api from "../wire/routes";

  type Props = { file: Blob; set: string; onpick: (name: string) => void; onclose: () => void };
  let { file, set, onpick, onclose }: Props = $props();
  const task = new Task();
  const source = URL.createObjectURL(untrack(() => file));
  const crop = $state({ x: 0.5, y: 0.5, zoom: 1 });
  const place = $derived(`${crop.x * 100}% ${crop.y * 100}%`);
  let image: HTMLImageElement;
  let last: PointerEvent | null = null;
  onDestroy(() => URL.revokeObjectURL(source));

  function drag(event: PointerEvent) {
    if (!last) return;
    const { clientWidth: width, clientHeight: height, naturalWidth, naturalHeight } = image;
    const scale = Math.max(width / naturalWidth, height / naturalHeight) * crop.zoom;
    const moved = (at: number, by: number, room: number) =>
      room > 1 ? Math.min(Math.max(at - by / room, 0), 1) : at;
    crop.x = moved(crop.x, event.clientX - last.clientX, naturalWidth * scale - width);
    crop.y = moved(crop.y, event.clientY - last.clientY, naturalHeight * scale - height);
    last = event;
  }

  async function use() {
    onpick((await api.addPicture(set, file, crop)).picture);
  }
</script>

<svelte:window onpointermove={drag} onpointerup={() => (last = null)} />

<Dialog title={t("workshop-crop-title")} {onclose}>
  <div class="frame">
    <img
      src={source}
      alt={t("workshop-crop-preview")}
      draggable="false"
      style:object-position={place}
      style:transform-origin={place}
      style:scale={crop.zoom}
      bind:this={image}
      onerror={() => (task.trouble = t("workshop-crop-unreadable"))}
      onpointerdown={(event) => (last = event)}
    />
  </div>
  <div class="row">
    <label class="field">
      {t("workshop-crop-zoom")}
      <input type="range" min="1" max="6" step="0.05" bind:value={crop.zoom} />
    </label>
    <label class="field">
      {t("workshop-crop-across")} <input type="range" max="1" step="0.01" bind:value={crop.x} />
    </label>
    <label class="field">
      {t("workshop-crop-down")} <input type="range" max="1" step="0.01" bind:value={crop.y} />
    </label>
  </div>
  <Trouble text={task.trouble} />
  {#snippet footer()}
    <button class="button main" disabled={task.busy} onclick={() => task.run(use)}>
      {t("workshop-crop-use")}
    </button>
  {/snippet}
</Dialog>

<style>
  .frame {
    aspect-ratio: 58 / 36;
    overflow: hidden;
    background: var(--parchment);
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
    cursor: grab;
    touch-action: none;
  }
</style>
