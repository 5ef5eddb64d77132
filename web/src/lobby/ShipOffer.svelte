<!-- The start of a game: each person picks one of the Ships that they were dealt. -->
<script lang="ts">
  import Ornament from "../art/Ornament.svelte";
  import { getLibrary } from "../cards/library";
  import JoinSheet from "../company/JoinSheet.svelte";
  import LeaveSheet from "../company/LeaveSheet.svelte";
  import SeatRequests from "../company/SeatRequests.svelte";
  import { list } from "../language/format";
  import { t } from "../language/messages.svelte";
  import Countdown from "../session/Countdown.svelte";
  import ShipPitch from "../seats/ShipPitch.svelte";
  import { getSession } from "../session/session.svelte";

  const session = getSession();
  const library = getLibrary();
  const { chairs, mine, waiting_for } = $derived(session.scene);
  const [clock] = $derived(session.scene.deadlines);
  const seat = $derived(mine.find((each) => waiting_for.includes(each)));
</script>

<main>
  <h1>
    {seat === undefined
      ? t("lobby-casting-off")
      : mine.length > 1
        ? t("lobby-choose-ship-named", { name: session.name(seat) })
        : t("lobby-choose-ship")}
  </h1>
  <Ornament />
  <SeatRequests />
  {#if clock}<Countdown deadline={clock.at} />{/if}
  {#if seat === undefined}
    <p role="status">
      {t("lobby-waiting", {
        names: list(waiting_for.map((each) => session.name(each))),
        count: waiting_for.length,
      })}
    </p>
  {:else}
    <p role="status" class="quiet">{t("lobby-goal")}</p>
    <ul>
      {#each chairs[seat].offered as ship (ship)}
        <li class="panel">
          <ShipPitch {ship} />
          <button
            class="button main"
            onclick={() => session.move({ type: "ChooseShip", chair: chairs[seat].id, ship })}
          >
            {t("lobby-sail", { ship: library.name(ship) })}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if !session.sharedScreen}
    <nav class="row" aria-label={t("lobby-links")}>
      {#if mine.length}
        <button class="button plain" onclick={() => session.open({ kind: "leave" })}>
          {t("company-leave")}
        </button>
      {:else}
        <button class="button main" onclick={() => session.open({ kind: "join" })}>
          {t("lobby-watching")}
        </button>
      {/if}
      <a class="button plain" href="./">{t("table-first-page")}</a>
    </nav>
  {/if}
</main>
{#each session.sheets as sheet (sheet)}
  {#if sheet.kind === "join"}
    <JoinSheet onclose={() => session.close(sheet)} />
  {:else if sheet.kind === "leave"}
    <LeaveSheet onclose={() => session.close(sheet)} />
  {/if}
{/each}

<style>
  main {
    display: grid;
    align-content: safe center;
    justify-items: center;
    gap: 0.5rem;
    min-height: 100dvh;
    padding: max(0.6rem, env(safe-area-inset-top)) max(0.6rem, env(safe-area-inset-left)) 0.6rem;
    text-align: center;
  }
  h1 {
    font-size: clamp(1.4rem, 5dvh, 2.8rem);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6rem 1.2rem;
    width: 100%;
  }
  li {
    --width: clamp(5rem, min(27vw, 24dvh), 14rem);
    display: flex;
    flex: 1 1 18rem;
    flex-wrap: wrap;
    align-content: space-between;
    gap: 0.6rem 0.9rem;
    max-width: 33rem;
    padding: clamp(0.6rem, 2dvh, 1.2rem);
    font-size: clamp(0.92rem, 2.2dvh, 1.2rem);
    text-align: left;
    animation: rise 0.5s ease-out;
  }
  li button {
    flex-basis: 100%;
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 2rem;
    }
  }
</style>
