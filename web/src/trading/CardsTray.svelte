<!-- Choosing the cards for a Pirate offer or bid, or to meet an offer. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { MOST_CARDS, type CardsDraft } from "../session/drafts";
  import { getSession } from "../session/session.svelte";
  import Stepper from "../ui/Stepper.svelte";
  import Goods from "./Goods.svelte";
  import Tray from "./Tray.svelte";

  let { draft = $bindable() }: { draft: CardsDraft } = $props();
  const session = getSession();
  const terms = $derived(
    draft.kind === "accept"
      ? session.scene.offers.find((offer) => offer.id === draft.offer)?.terms
      : session.prompt?.question.terms,
  );
</script>

<Tray
  cards={draft.cards}
  empty={terms ? t("trade-move-count", { count: draft.wants }) : t("trade-move-cards")}
>
  {#snippet theirs()}
    <Goods things={terms?.gives ?? Array(draft.wants).fill("any")} promises={terms?.promises} />
  {/snippet}
  {#if draft.kind === "pirate"}
    <div>
      <Stepper
        label={t("trade-cards-wanted")}
        bind:value={draft.wants}
        least={1}
        most={MOST_CARDS}
      />
    </div>
  {/if}
  {#if draft.kind !== "accept"}<p class="quiet">
      {t("trade-blind")}
    </p>{/if}
</Tray>
