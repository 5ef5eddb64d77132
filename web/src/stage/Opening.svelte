<!-- A Ship that was dealt blind is shown to its player as the game opens. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import ShipPitch from "../seats/ShipPitch.svelte";
  import { getSession } from "../session/session.svelte";

  const session = getSession();
  const seat = $derived(session.seat ?? -1);
  const dealt = $derived(
    session.story[0]?.entries.some(
      (entry) => entry.type === "Rolled" && entry.purpose === "first_turn",
    ),
  );
  const fresh = $derived(
    dealt &&
      session.view.round === 1 &&
      !session.scene.chairs[seat].ship &&
      !session.view.seats[seat].crew.length,
  );
  let seen = $state(false);

  $effect(() => {
    if (session.held || session.draft || session.busy) seen = true;
  });
</script>

{#if fresh && !seen}
  <section class="panel" aria-label={t("stage-dealt-ship")}>
    <ShipPitch ship={session.view.seats[seat].ship} />
    <button class="button main" onclick={() => (seen = true)}>{t("stage-cast-off")}</button>
  </section>
{/if}

<style>
  section {
    --width: min(38cqh, 24cqw, 10rem);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.4rem 0.8rem;
    padding: 0.6rem;
    font-size: clamp(0.85rem, 4.4cqh, 1.15rem);
  }
</style>
