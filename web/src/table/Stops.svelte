<!-- When this seat is asked about Interrupts. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";
  import type { Preferences, Private } from "../wire/types";

  const ASKS = ["cards", "always", "listed"] as const;
  const STOPS = ["attempt", "roll", "interrupt", "phase", "trading"] as const;

  let { own, company }: { own: Private; company: boolean } = $props();
  const session = getSession();
  const library = getLibrary();
  const prefer = (change: Partial<Preferences>) => session.prefer(change);

  function stopAt(stop: string, on: boolean) {
    prefer({
      stops: STOPS.filter((each) => (each === stop ? on : own.preferences.stops.includes(each))),
    });
  }
</script>

<fieldset>
  <legend>{t("table-stops")}</legend>
  {#each ASKS as asks (asks)}
    <label class="check">
      <input
        type="radio"
        name="asks"
        checked={own.preferences.asks === asks}
        onchange={() => prefer({ asks })}
      />{t(`option-asks-${asks}`)}
    </label>
  {/each}
  {#each own.preferences.not_for as card (card)}
    <button
      class="button"
      onclick={() => prefer({ not_for: own.preferences.not_for.filter((each) => each !== card) })}
    >
      {t("table-stops-again", { card: library.name(card) })}
    </button>
  {/each}
  {#each own.preferences.asks === "listed" ? STOPS : [] as stop (stop)}
    <label class="check">
      <input
        type="checkbox"
        checked={own.preferences.stops.some((each) => each === stop)}
        onchange={(event) => stopAt(stop, event.currentTarget.checked)}
      />{t(`option-stop-${stop}`)}
    </label>
  {/each}
  {#if company}
    <label class="check">
      <input
        type="checkbox"
        checked={own.preferences.patient}
        onchange={(event) => prefer({ patient: event.currentTarget.checked })}
      />
      {t("table-stops-patient")}
    </label>
  {/if}
</fieldset>
