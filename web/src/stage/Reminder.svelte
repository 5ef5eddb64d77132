<!-- A card's manual text has come up. The table waits while the players carry it out. -->
<script lang="ts">
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";
  import { card, say, who } from "../language/sentence";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import type { Reminder } from "../wire/types";

  let { reminder }: { reminder: Reminder } = $props();
  const session = getSession();
  const library = getLibrary();
  const { chairs, at_rest } = $derived(session.scene);
</script>

<div class="reminder panel stack" role="group" aria-label={t("stage-by-hand")}>
  <p>
    <b>
      <Words
        sentence={say("stage-reminder", { card: card(reminder.card), who: who(reminder.seat) })}
      />
    </b>
    <bdi>{library.face(reminder.card).text}</bdi>
  </p>
  {#if !at_rest}
    <p class="quiet">{t("stage-will-stop")}</p>
  {:else if session.seat !== null}
    <p class="quiet">{t("stage-how-by-hand")}</p>
    <div class="row">
      {#each chairs as chair, seat (chair.id)}
        <button class="button" onclick={() => session.open({ kind: "seat", seat })}>
          <bdi>{session.name(seat)}</bdi>
        </button>
      {/each}
      <button
        class="button main"
        onclick={() => session.send({ type: "CarriedOut", reminder: reminder.id })}
      >
        {t("stage-carried-out")}
      </button>
    </div>
  {/if}
</div>

<style>
  .reminder {
    gap: 0.4rem;
    padding: 0.6rem 0.8rem;
  }
  .row {
    flex-wrap: wrap;
  }
</style>
