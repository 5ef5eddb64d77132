<!-- The dialogs that are open over the table. -->
<script lang="ts">
  import JoinSheet from "../company/JoinSheet.svelte";
  import LeaveSheet from "../company/LeaveSheet.svelte";
  import RemoveGuest from "../company/RemoveGuest.svelte";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import ClosingSheet from "../results/ClosingSheet.svelte";
  import Finale from "../results/Finale.svelte";
  import Moments from "../results/Moments.svelte";
  import PuzzleEnd from "../results/PuzzleEnd.svelte";
  import PileSheet from "../seats/PileSheet.svelte";
  import SeatSheet from "../seats/SeatSheet.svelte";
  import { getSession } from "../session/session.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Marked from "../ui/Marked.svelte";
  import { unreachable } from "../wire/unreachable";
  import { PHASE_ORDER } from "../words/glossary";
  import CardSheet from "./CardSheet.svelte";
  import CorrectSheet from "./CorrectSheet.svelte";
  import MenuSheet from "./MenuSheet.svelte";

  const session = getSession();
</script>

{#each session.sheets as sheet (sheet)}
  {const onclose = $derived(() => session.close(sheet))}
  {#if sheet.kind === "card"}
    <CardSheet card={sheet.card} place={sheet.place} {onclose} />
  {:else if sheet.kind === "correct"}
    <CorrectSheet card={sheet.card} place={sheet.place} {onclose} />
  {:else if sheet.kind === "seat"}
    <SeatSheet seat={sheet.seat} {onclose} />
  {:else if sheet.kind === "pile"}
    <PileSheet pile={sheet.pile} {onclose} />
  {:else if sheet.kind === "menu"}
    <MenuSheet {onclose} />
  {:else if sheet.kind === "leave"}
    <LeaveSheet {onclose} />
  {:else if sheet.kind === "remove"}
    <RemoveGuest chair={sheet.chair} {onclose} />
  {:else if sheet.kind === "join"}
    <JoinSheet {onclose} />
  {:else if sheet.kind === "finale" && session.scene.scenario?.kind === "puzzle"}
    <PuzzleEnd scenario={session.scene.scenario} {onclose} />
  {:else if sheet.kind === "finale"}
    <Finale {onclose} />
  {:else if sheet.kind === "closing"}
    <ClosingSheet {onclose} />
  {:else if sheet.kind === "moments"}
    <Moments {onclose} />
  {:else if sheet.kind === "phases"}
    <Dialog title={t("table-phases")} {onclose}>
      {#each PHASE_ORDER as phase, index (phase)}
        <p class={{ quiet: phase !== session.view.phase }}>
          <Marked
            sentence={say("table-phase", {
              number: index + 1,
              phase: t(`common-phase-${phase}`),
              meaning: t(`common-phase-${phase}.meaning`),
            })}
          />
        </p>
      {/each}
    </Dialog>
  {:else}
    {unreachable(sheet.kind)}
  {/if}
{/each}
