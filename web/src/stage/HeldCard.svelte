<!-- The words of the card that has been picked up, and where it can go or why it can't. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { list } from "../language/format";
  import { t } from "../language/messages.svelte";
  import { movesOf, surelyLost } from "../session/moves";
  import { getSession, type Pointed } from "../session/session.svelte";

  let { held }: { held: Pointed } = $props();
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
    session.worded(session.prompt?.reasons?.[held.card] ?? session.laterDrop?.reasons?.[held.card]),
  );
</script>

<p class="panel" aria-live="polite">
  <b><bdi>{face.name}</bdi>.</b>
  {face.text}
  {#if lost.length}<b class="bad">
      {t("dock-warn-discards", { cards: list(lost.map((id) => library.name(id))) })}
    </b>{/if}
  {#if moves.some((move) => move.later)}<b class="bad">
      {t(abilitiesLeft ? "stage-skips-to-drop" : "stage-ends-turn")}
    </b>{/if}
  {#if drops.length > 1}
    {const { asks } = $derived(drops[0])}
    <b class="next">
      {t(
        asks === "overboard" || asks === "bearer"
          ? `stage-choose-${asks}`
          : "stage-choose-replaced",
      )}
    </b>
  {:else if !moves.length && held.place?.zone === "hand"}
    <span class="quiet">
      {whyNot || (face.type === "interrupt" ? "" : t("stage-only-in-drops"))}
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
