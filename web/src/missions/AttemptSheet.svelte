<script lang="ts">
  import { untrack } from "svelte";
  import CardPicker from "../cards/CardPicker.svelte";
  import { getLibrary } from "../cards/library";
  import { preview } from "../session/preview.svelte";
  import { getSession } from "../session/session.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import type { Embark } from "../wire/types";
  import { count, percent } from "../words/cards";
  import Prospect from "./Prospect.svelte";
  import { placesOf, readyCrew } from "./party";

  let { mission, onclose }: { mission: string; onclose: () => void } = $props();
  const session = getSession();
  const library = getLibrary();
  const face = $derived(library.face(mission));
  const crew = readyCrew(session);
  const prospect = untrack(() =>
    session.scene.private?.prospects.find((each) => each.mission === mission),
  );
  const [choice] = untrack(() => session.choicesAt(mission, { zone: "missions" }));
  let picked = $state(placesOf(crew, choice?.party ?? []));

  const price = $derived(library.catalogue.prices[mission]);
  let coal = $state(prospect?.lacks_coal ?? 0);
  const embark = (call: boolean): Embark => ({
    type: "Embark",
    mission,
    party: picked.map((index) => crew[index].serial),
    call,
    coal,
  });
  const alone = preview(session, () => embark(false));
  const aided = preview(session, () => embark(true));
  const needsAid = $derived(!!(alone.refusal || prospect?.lacks_coal));
  const odds = $derived(alone.legal ? alone.odds : aided.legal ? aided.odds : null);
</script>

<Dialog title={face.name} {onclose}>
  <p><b>{count(prospect?.points ?? 0, "Victory Point")}.</b> {face.text}</p>
  <Prospect {mission} brief />
  <CardPicker legend="Your party" cards={crew} bind:picked />
  {#if price.coal && session.scene.settings.variant === "standard"}
    <label class="field">
      In a Call for Aid, ask for
      <select bind:value={coal}>
        {#each { length: price.coal + 1 }, amount (amount)}<option value={amount}>
            {amount} Coal
          </option>{/each}
      </select>
    </label>
  {/if}
  <p aria-live="polite">
    {#if alone.legal && prospect?.lacks_coal}<span class="bad">
        Alone, it fails when its Coal is due.
      </span>{/if}
    {#if alone.refusal}<span class={aided.legal ? "quiet" : "bad"}>{alone.refusal}</span>{/if}
    {#if odds !== null}<b>This party passes the roll {percent(odds)} of the time.</b>{/if}
  </p>
  {#snippet footer()}
    {#if session.scene.settings.variant === "standard"}
      <button
        class={["button", { main: needsAid }]}
        disabled={!aided.legal}
        onclick={() => session.move(embark(true))}
      >
        Call for Aid
      </button>{/if}
    <button
      class={["button", { main: !needsAid }]}
      disabled={!alone.legal}
      onclick={() => session.move(embark(false))}
    >
      Launch the attempt
    </button>
  {/snippet}
</Dialog>
