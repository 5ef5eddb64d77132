<!-- For people who share a device: no hand shows until its owner asks for it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../language/messages.svelte";
  import { say, who } from "../language/sentence";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";

  const session = getSession();
  const { scene, view, seat } = $derived(session);
  const awaited = $derived(scene.awaited.join());
  const others = $derived(scene.mine.filter((each) => each !== seat));

  $effect(() => {
    if (awaited)
      untrack(() => seat !== null && !scene.awaited.includes(seat) && session.turnTo(null));
  });

  const next = $derived(
    scene.awaited.includes(session.passingTo ?? -1) ? session.passingTo : scene.awaited.at(0),
  );

  // No tap that was meant for the last screen, or that drew the curtain, can open a hand.
  const HOLD_MS = 900;
  let holding = $state(true);
  $effect(() => {
    void [seat, awaited];
    holding = true;
    const timer = setTimeout(() => (holding = false), HOLD_MS);
    return () => clearTimeout(timer);
  });

  function passTo(other: number | null) {
    session.passingTo = other;
    session.turnTo(null);
  }

  function interruptAs(other: number) {
    passTo(other);
    void session.send({ type: "Claim", what: "chance", on: true, seat: other });
  }
</script>

<div class={["curtain", "row", { drawn: seat === null }]}>
  {#if seat === null}
    <p>
      {t("dock-hands-hidden")}
      {#if typeof next === "number"}
        <Words plain sentence={say("dock-pass-device", { who: who(next) })} />
      {/if}
    </p>
  {:else}
    <button class="button" onclick={() => passTo(null)}>{t("dock-hide-hand")}</button>
  {/if}
  {#each others as other (other)}
    {const due = $derived(scene.awaited.includes(other))}
    {const name = $derived(session.name(other))}
    {#if view.question?.topic === "chance" && view.seats[other].catalyst_cards && !due}
      <button class="button alarm" onclick={() => interruptAs(other)}>
        {t("dock-interrupt-as", { name })}
      </button>
    {:else if seat === null}
      <button
        class={["button", { main: other === next }]}
        disabled={holding}
        onclick={() => session.turnTo(other)}
      >
        {t("dock-i-am", { name })}
      </button>
    {:else if due}
      <button class="button main" onclick={() => passTo(other)}>
        {t("dock-hand-to", { name })}
      </button>
    {/if}
  {/each}
</div>

<style>
  .curtain {
    justify-content: center;
    padding: 0 0.4rem 0.3rem;
  }
  .drawn {
    align-content: center;
    min-height: calc(var(--hand-card) * 1.4 + 0.9rem);
    background: #431414
      repeating-linear-gradient(90deg, #0004 0 4px, transparent 14px 26px, #0004 36px);
  }
  p {
    flex-basis: 100%;
    font-weight: 700;
    text-align: center;
  }
</style>
