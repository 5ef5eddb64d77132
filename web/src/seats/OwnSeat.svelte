<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";
  import Nameplate from "./Nameplate.svelte";
  import ShipAndCrew from "./ShipAndCrew.svelte";

  let { seat }: { seat: number } = $props();
  const session = getSession();
  const { crew, free_berths } = $derived(session.view.seats[seat]);
</script>

<section
  class={["own", { active: seat === session.view.attempter }]}
  aria-label={t("seat-own")}
  data-target="ship"
  style:--across={crew.length + free_berths + 1}
>
  <div class="plate"><Nameplate {seat} /></div>
  <div class="cards scrolls"><ShipAndCrew {seat} /></div>
</section>

<style>
  .own {
    display: grid;
    border-top: 1px solid var(--rule);
    background: #101a31cc;
    container-type: inline-size;
  }
  .active {
    border-top-color: var(--brass);
  }
  .plate {
    padding: 0 0.5rem;
  }
  /* One line is enough here, where there is the whole width for it. */
  .plate > :global(.plate) {
    grid-template-columns: auto minmax(1rem, 1fr) auto;
    align-items: center;
    gap: 0.6rem;
    margin-block: -9px;
  }
  .plate :global(.line) {
    gap: 0.5em;
  }
  /* The hand is in view, so it needs no counting. */
  .plate :global(:is(.held, .interrupts)) {
    display: none;
  }
  .cards {
    --width: clamp(44px, (100cqw - 0.6rem) / var(--across) - 0.25rem, var(--crew-card));
    position: relative;
    display: flex;
    justify-content: safe center;
    height: calc(var(--width) * 1.4 + 1.45rem);
    padding: 0.3rem 0.3rem 0;
    overflow-y: hidden;
  }
</style>
