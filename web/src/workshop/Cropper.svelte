<!-- Choosing the part of a picture that a card shows. The server cuts out the same part. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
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

<Dialog title="Crop the picture" {onclose}>
  <div class="frame">
    <img
      src={source}
      alt="The part that the card will show"
      draggable="false"
      style:object-position={place}
      style:transform-origin={place}
      style:scale={crop.zoom}
      bind:this={image}
      onerror={() => (task.trouble = "This browser can’t show that file. Choose a JPEG or a PNG.")}
      onpointerdown={(event) => (last = event)}
    />
  </div>
  <div class="row">
    <label class="field">
      Zoom <input type="range" min="1" max="6" step="0.05" bind:value={crop.zoom} />
    </label>
    <label class="field">
      Across <input type="range" max="1" step="0.01" bind:value={crop.x} />
    </label>
    <label class="field">Down <input type="range" max="1" step="0.01" bind:value={crop.y} /></label>
  </div>
  <Trouble text={task.trouble} />
  {#snippet footer()}
    <button class="button main" disabled={task.busy} onclick={() => task.run(use)}>
      Use this picture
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
