<script lang="ts">
  import { t } from "../language/messages.svelte";

  let { label, link }: { label: string; link: string } = $props();
  let box: HTMLInputElement;
  let copied = $state(false);

  // Over plain HTTP there is no clipboard API, only the old command.
  async function copy() {
    box.select();
    const written = navigator.clipboard?.writeText(link).then(() => true);
    copied = (await written?.catch(() => false)) || document.execCommand("copy");
  }
</script>

<div class="invitation">
  <label class="field">
    {label}<input
      readonly
      translate="no"
      value={link}
      bind:this={box}
      onfocus={() => box.select()}
    />
  </label>
  <button class="button" onclick={copy}>{copied ? t("common-copied") : t("common-copy")}</button>
</div>

<style>
  .invitation {
    display: flex;
    align-items: flex-end;
    gap: 0.4rem;
  }
</style>
