<!-- The words of the card that has been picked up, and where it can go or why it can't. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { movesOf, surelyLost } from "../session/moves";
  import { getSession, type Pointed } from "../session/session.svelte";
  import { list } from "../words/cards";

  let { held }: { held: Pointed } = $props();
  const session = getSession();
  const library = getLibrary();
  const face = $derived(library.face(held.card));
  const moves = $derived(movesOf(session, library, held));
  const lost = $derived(surelyLost(moves));
  const whyNot = $derived(
    session.prompt?.reasons?.[held.card] ?? session.laterDrop?.reasons?.[held.card],
  );
</script>

<p class="panel" aria-live="polite">
  <b><bdi>{face.name}</bdi>.</b>
  {face.text}
  {#if lost.length}<b class="bad">This discards {list(lost.map((id) => library.name(id)))}.</b>{/if}
  {#if moves.some((move) => move.later)}<b class="bad">Playing it now ends your turn.</b>{/if}
  {#if moves.length > 1 && moves[0].actions[0].kind === "drop"}
    <b class="next">
      {face.type === "crew"
        ? "Your Ship is full: choose who goes Over the Side."
        : "Choose who bears it."}
    </b>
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
