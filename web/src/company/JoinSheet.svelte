<!-- For a watcher: asking for one's own seat back, or for a bot's. -->
<script lang="ts">
  import { playerName } from "../device/stored.svelte";
  import { t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import { getSession } from "../session/session.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Marked from "../ui/Marked.svelte";
  import { connection } from "../wire/connection";

  let { onclose }: { onclose: () => void } = $props();
  const session = getSession();
  const chairs = $derived(session.scene.chairs.map((chair, seat) => ({ ...chair, seat })));
  const bots = $derived(session.scene.stage === "playing" ? chairs.filter((each) => each.bot) : []);
  const ask = (chair: number) =>
    session.move({ type: "AskForSeat", chair, name: playerName.value });
</script>

<Dialog title={t("company-join")} {onclose}>
  <p>
    <Marked sentence={say("company-join-how")} devices="log?devices" />
  </p>
  <div class="row">
    {#each chairs.filter((each) => !each.bot) as { id, seat } (id)}
      <button class="button" onclick={() => ask(id)}>
        {t("company-join-claim", { name: session.name(seat) })}
      </button>
    {/each}
  </div>
  {#if bots.length}
    <h3>{t("company-join-new")}</h3>
    <label class="field">
      {t("company-your-name")}
      <input maxlength="24" dir="auto" autocomplete="nickname" bind:value={playerName.value} />
    </label>
    <div class="row">
      {#each bots as { id, seat } (id)}
        <button class="button" onclick={() => ask(id)}>
          {t("company-join-take-over", {
            name: session.name(seat),
            points: session.view.seats[seat].short,
          })}
        </button>
      {/each}
    </div>
  {/if}
  {#if connection.friend}<p class="quiet">{t("friends-privacy")}</p>{/if}
</Dialog>
