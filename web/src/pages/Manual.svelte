<script lang="ts">
  import pages from "virtual:manual";
  import { t } from "../language/messages.svelte";
  import { pagePath } from "../wire/address";

  const name = pagePath().split("/")[1] ?? "";
  const html = pages[Object.hasOwn(pages, name) ? name : "manual"]
    .replace(/href="([\w-]+)\.md/g, 'href="manual/$1')
    .replaceAll('href="#', `href="${pagePath()}#`);
  $effect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView());
</script>

<svelte:head><title>{t("common-page-title", { page: t("manual-title") })}</title></svelte:head>

<main class="page">
  <p><a class="button" href="./">{t("manual-first-page")}</a></p>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- our own manual, rendered at build time -->
  <article class="panel" lang="en">{@html html}</article>
</main>

<style>
  article {
    margin-top: 0.7rem;
    padding: 0.4rem clamp(0.9rem, 4vw, 2rem) 1.5rem;
    font-size: 1.12rem;
    line-height: 1.4;
  }
  article :global {
    :is(h1, h2, h3) {
      margin: 1.5rem 0 0.4rem;
    }
    :is(p, ul, ol, table) {
      margin: 0.6rem 0;
    }
    :is(ul, ol) {
      padding-left: 1.3rem;
      list-style: revert;
    }
    table {
      border-collapse: collapse;
    }
    :is(th, td) {
      padding: 0.3rem 0.6rem 0.3rem 0;
      border-bottom: 1px solid var(--rule);
      text-align: left;
      vertical-align: top;
    }
    pre {
      white-space: pre-wrap;
    }
    td {
      overflow-wrap: anywhere;
    }
    code {
      font-size: 0.85em;
    }
  }
</style>
