<!-- What a seat can do without being asked. These are drawn quietly, so that none looks like an answer. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";

  const session = getSession();
  const { scene, view, seat } = $derived(session);
  const own = $derived(session.latest.private);
  const idle = $derived(
    !session.prompt && !scene.lesson && seat !== view.attempter && !scene.awaited.length,
  );
  // A request is for this turn's Open Trading. A bot's turn is short, so there it can be for the next.
  const wouldBeHeard = $derived.by(() => {
    const { phase, attempter, clockwise, seats } = view;
    if (["ready", "draw_manifest", "first_drop"].includes(phase)) return true;
    const next = (attempter + (clockwise ? 1 : seats.length - 1)) % seats.length;
    return (scene.chairs[attempter].bot || scene.chairs[attempter].away) && next !== seat;
  });
  const canTrade = $derived(
    scene.settings.variant === "standard" && view.seats[seat ?? -1]?.manifest_cards && wouldBeHeard,
  );
</script>

{#if own?.guide?.can_undo}
  <button class="button plain" onclick={() => session.move({ type: "Undo" })}>
    {t("dock-undo")}
  </button>
{/if}
{#if idle && own?.guide?.passing}
  <button class="button plain" onclick={() => session.send({ type: "PassUntilTurn", on: false })}>
    {t("dock-stop-passing")}
  </button>
{:else if idle && canTrade && own && !scene.market_open}
  <button
    class="button plain"
    onclick={() => session.send({ type: "Claim", what: "floor", on: !own.claims_floor })}
  >
    {t(own.claims_floor ? "dock-asked-to-trade" : "dock-ask-to-trade")}
  </button>
{/if}
