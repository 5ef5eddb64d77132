<!-- Requests for a seat: for those who answer them, for whoever asked, and for whoever lost one. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import Countdown from "../session/Countdown.svelte";
  import { getSession } from "../session/session.svelte";
  import Marked from "../ui/Marked.svelte";
  import { absorbSecondTap } from "../ui/second-tap";
  import { HAS_SERVER } from "../wire/connection";
  import type { RequestView } from "../wire/types";

  const session = getSession();
  const { requests, request, mine, displaced, chairs } = $derived(session.latest);
  const own = $derived(requests.find(({ id }) => id === request));
  const toAnswer = $derived(
    mine.length ? requests.filter(({ answered }) => !answered.includes(mine[0])) : [],
  );
  let dismissed = $state(false);

  function answer({ id }: RequestView, aye: boolean) {
    absorbSecondTap();
    void session.send({ type: "Admit", request: id, aye });
  }

  let wasAsking = false;
  $effect(() => {
    if (wasAsking && !own && !mine.length) session.refusal = t("company-asked-refused");
    wasAsking = !!own;
  });

  function withdraw() {
    wasAsking = false;
    void session.send({ type: "AskForSeat", chair: null });
  }
</script>

{#each toAnswer as each (each.id)}
  {const name = $derived(chairs[each.seat].name)}
  {const yours = $derived(mine.includes(each.seat))}
  <div class="panel request" role="alert">
    {#if each.granted}<Countdown deadline={each.until} />{/if}
    <p>
      {#if each.name}
        <Marked sentence={say("company-request-take-over", { newcomer: each.name, name })} />
      {:else if yours}
        <Marked sentence={say("company-request-yours")} />
      {:else}
        <Marked sentence={say("company-request-theirs", { name })} />
      {/if}
    </p>
    <button class={["button", { main: yours }]} onclick={() => answer(each, false)}>
      {yours ? t("company-request-keep") : t("company-request-refuse")}
    </button>
    <button class={["button", { main: !yours }]} onclick={() => answer(each, true)}>
      {t("company-request-admit")}
    </button>
  </div>
{/each}
{#if own}
  <div class="panel request" role="alert">
    <Countdown deadline={own.until} />
    <p>
      {own.granted
        ? t("company-asked-granted")
        : chairs.some((chair) => chair.connected)
          ? t("company-asked")
          : t("company-asked-nobody")}
    </p>
    {#if HAS_SERVER}<a class="button plain" href="log?devices">{t("company-asked-key")}</a>{/if}
    <button class="button" onclick={withdraw}>{t("company-asked-withdraw")}</button>
  </div>
{:else if displaced && !dismissed}
  <div class="panel request" role="alert">
    <p><b>{t(`company-displaced-${displaced.why}`)}</b></p>
    <button class="button" onclick={() => (dismissed = true)}>{t("company-dismiss")}</button>
  </div>
{/if}

<style>
  .request {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 0.3rem 0.5rem;
    padding: 0.5rem 0.7rem;
    border-color: var(--glow);
  }
  p {
    flex: 1 1 13rem;
    line-height: 1.15;
  }
</style>
