<!-- The dialogs open over the table. One whose question has gone puts itself away. -->
<script lang="ts">
  import { getSession, type Sheet } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { PHASES } from "../words/glossary";
  import AcceptSheet from "../trading/AcceptSheet.svelte";
  import AidSheet from "../missions/AidSheet.svelte";
  import AttemptSheet from "../missions/AttemptSheet.svelte";
  import CardSheet from "./CardSheet.svelte";
  import ClosingSheet from "../results/ClosingSheet.svelte";
  import CorrectSheet from "./CorrectSheet.svelte";
  import MenuSheet from "./MenuSheet.svelte";
  import PileSheet from "../seats/PileSheet.svelte";
  import PirateSheet from "../trading/PirateSheet.svelte";
  import SeatSheet from "../seats/SeatSheet.svelte";
  import TradeSheet from "../trading/TradeSheet.svelte";

  const session = getSession();

  function stands(sheet: Sheet): boolean {
    const { topic, scene } = session;
    if (sheet.kind === "attempt") return topic === "mission";
    if (sheet.kind === "aid") return topic === "answer_call";
    if (sheet.kind === "pirate") return topic === "pirate_trading" || topic === "answer_pirate";
    if (sheet.kind === "warning") return topic === "mission" || topic === "coal";
    if (sheet.kind === "accept") return scene.offers.some((offer) => offer.id === sheet.offer);
    return sheet.kind !== "trade" || session.view.phase === "open_trading";
  }

  $effect(() => {
    const gone = session.sheets.filter((sheet) => !stands(sheet));
    if (gone.length && !session.busy)
      session.refusal = "The table moved on before you had finished.";
    gone.forEach((sheet) => session.close(sheet));
  });
</script>

{#each session.sheets.filter(stands) as sheet (sheet)}
  {const onclose = $derived(() => session.close(sheet))}
  {#if sheet.kind === "card"}
    <CardSheet card={sheet.card} place={sheet.place} {onclose} />
  {:else if sheet.kind === "correct"}
    <CorrectSheet card={sheet.card} place={sheet.place} {onclose} />
  {:else if sheet.kind === "attempt"}
    <AttemptSheet mission={sheet.mission} {onclose} />
  {:else if sheet.kind === "trade"}
    <TradeSheet counter={sheet.counter} partner={sheet.to} wish={sheet.want} {onclose} />
  {:else if sheet.kind === "accept"}
    <AcceptSheet id={sheet.offer} {onclose} />
  {:else if sheet.kind === "aid"}
    <AidSheet {onclose} />
  {:else if sheet.kind === "pirate"}
    <PirateSheet card={sheet.card} {onclose} />
  {:else if sheet.kind === "seat"}
    <SeatSheet seat={sheet.seat} {onclose} />
  {:else if sheet.kind === "pile"}
    <PileSheet pile={sheet.pile} {onclose} />
  {:else if sheet.kind === "menu"}
    <MenuSheet {onclose} />
  {:else if sheet.kind === "closing"}
    <ClosingSheet {onclose} />
  {:else if sheet.kind === "warning"}
    <Dialog title="Are you sure?" {onclose}>
      <p><Words sentence={sheet.text} /></p>
      {#snippet footer()}
        <button class="button" onclick={() => session.act(...sheet.actions)}>
          {sheet.label}, all the same
        </button>
        <button class="button main" onclick={onclose}>Go back</button>
      {/snippet}
    </Dialog>
  {:else}
    <Dialog title="The eight phases of a turn" {onclose}>
      {#each Object.entries(PHASES) as [phase, [name, meaning]], index (phase)}
        <p class={{ quiet: phase !== session.view.phase }}><b>{index + 1}. {name}.</b> {meaning}</p>
      {/each}
    </Dialog>
  {/if}
{/each}
