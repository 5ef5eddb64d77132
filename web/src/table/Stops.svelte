<!-- When this seat is asked about Interrupts. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { getSession } from "../session/session.svelte";
  import type { Preferences, Private } from "../wire/types";
  import { ASKS, STOPS } from "../words/options";

  let { own, company }: { own: Private; company: boolean } = $props();
  const session = getSession();
  const library = getLibrary();
  const prefer = (change: Partial<Preferences>) => session.prefer(change);

  function stopAt(stop: string, on: boolean) {
    const stops = Object.keys(STOPS) as Preferences["stops"];
    prefer({
      stops: stops.filter((each) => (each === stop ? on : own.preferences.stops.includes(each))),
    });
  }
</script>

<fieldset>
  <legend>Ask me about Interrupts</legend>
  {#each ASKS as [asks, words] (asks)}
    <label class="check">
      <input
        type="radio"
        name="asks"
        checked={own.preferences.asks === asks}
        onchange={() => prefer({ asks })}
      />{words}
    </label>
  {/each}
  {#each own.preferences.not_for as card (card)}
    <button
      class="button"
      onclick={() => prefer({ not_for: own.preferences.not_for.filter((each) => each !== card) })}
    >
      Ask about {library.name(card)} again
    </button>
  {/each}
  {#each own.preferences.asks === "listed" ? Object.entries(STOPS) : [] as [stop, words] (stop)}
    <label class="check">
      <input
        type="checkbox"
        checked={own.preferences.stops.some((each) => each === stop)}
        onchange={(event) => stopAt(stop, event.currentTarget.checked)}
      />{words}
    </label>
  {/each}
  {#if company}
    <label class="check">
      <input
        type="checkbox"
        checked={own.preferences.patient}
        onchange={(event) => prefer({ patient: event.currentTarget.checked })}
      />
      Wait for my answer, not just a few seconds
    </label>
  {/if}
</fieldset>
