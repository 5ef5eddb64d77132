<!-- The words of the card that has been picked up, and where it can go or why it can't. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { movesOf, surelyLost } from "../session/moves";
  import { getSession, type Pointed } from "../session/session.svelte";
  import type { Topic } from "../wire/types";
  import { list } from "../words/format";

  let { held }: { held: Pointed } = $props();
  const NEXT: Partial<Record<Topic, string>> = {
    overboard: "Your Ship is full: choose who goes Over the Side.",
    bearer: "Choose who bears it.",
  };
  const session = getSession();
  const library = getLibrary();
  const face = $derived(library.face(held.card));
  const moves = $derived(movesOf(session, library, held));
  const drops = $derived(moves.filter(({ actions, asks }) => asks && actions[0].kind === "drop"));
  const lost = $derived(surelyLost(moves));
  const abilitiesLeft = $derived(
    session.laterDrop?.choices.some(
      ({ action }) => !["pass", "drop", "move"].includes(action.kind),
    ),
  );
  const whyNot = $derived(
    session.prompt?.reasons?.[held.card] ?? session.laterDrop?.reasons?.[held.card],
  );
</script>

<p class="panel" aria-live="polite">
  <b><bdi>{face.name}</bdi>.</b>
  {face.text}
  {#if lost.length}<b class="bad">This discards {list(lost.map((id) => library.name(id)))}.</b>{/if}
  {#if moves.some((move) => move.later)}<b class="bad">
      {abilitiesLeft
        ? "Playing it now skips to your second Drop."
        : "Playing it now ends your turn."}
    </b>{/if}
  {#if drops.length > 1}
    <b class="next">{NEXT[drops[0].asks!] ?? "Choose what it replaces."}</b>
  {:else if !moves.length && held.place?.zone === "hand"}
    <span class="quiet">
      {whyNot ?? (face.type === "interrupt" ? "" : "Crew and Tech are played in your own Drops.")}
    </span>
  {/if}
</p>

<style>
  p {
    padding: 0.45rem 0.7rem;
    font-size: clamp(0.88rem, 4.4cqh, 1.1rem);
    line-height: 1.12;
  }
  .next {
    color: var(--glow);
  }
</style>
