<!-- What has come of this seat's offers and calls since its last move. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { t } from "../language/messages.svelte";
  import Words from "../session/Words.svelte";
  import type { Private } from "../wire/types";
  import { tradeNews } from "../words/deals";

  let { news, onread }: { news: Private["trade_news"]; onread: () => void } = $props();
</script>

<section class="panel" aria-label={t("trade-news")}>
  <div aria-live="polite">
    {#each news as item, index (index)}<p><Words sentence={tradeNews(item)} /></p>{/each}
  </div>
  <button class="button plain" aria-label={t("trade-news-hide")} onclick={onread}>
    <Icon name="close" />
  </button>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    line-height: 1.15;
  }
  div {
    padding: 0.3rem 0 0.3rem 0.7rem;
  }
  button {
    font-size: 0.7rem;
  }
</style>
