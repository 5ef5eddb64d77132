<script lang="ts">
  import { t } from "../language/messages.svelte";

  /** `as` is the name that it is saved under, if that is not the one on screen. */
  type Props = { kept: { unsaved: boolean; trouble: string; backedUp: boolean }; as?: string };
  let { kept, as }: Props = $props();
</script>

{#if kept.trouble}
  <span class="bad" role="alert">
    {kept.backedUp ? t("document-unsaved-kept") : t("document-unsaved")}
    {kept.trouble}
  </span>
{:else if kept.unsaved}
  <span class="quiet">{t("document-saving")}</span>
{:else if as}
  <span class="quiet">{t("document-saved-as", { name: as })}</span>
{:else}
  <span class="quiet">{t("document-saved")}</span>
{/if}
