<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import CardRow from "./CardRow.svelte";

  let { pile, onclose }: { pile: number; onclose: () => void } = $props();
  const session = getSession();
  const { deck, owner, cards, discards } = $derived(session.view.piles[pile]);
</script>

<Dialog
  title={owner === null
    ? t("seat-pile", { deck })
    : t("seat-pile-owned", { deck, name: session.name(owner) })}
  {onclose}
>
  <p>{t("seat-pile-size", { cards, discards: discards.length })}</p>
  <CardRow title={t("seat-pile-discards")} cards={discards} place={{ zone: "discard" }} />
</Dialog>
