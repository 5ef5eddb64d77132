<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { connection, HAS_SERVER } from "../wire/connection";
  import { go } from "../wire/navigation";

  let { onclose }: { onclose: () => void } = $props();
  const session = getSession();
  const { chairs, mine, stage, waiting_for } = session.scene;
  const seat = session.scene.seat ?? mine.find((each) => waiting_for.includes(each)) ?? mine[0];
  const chair = chairs[seat].id;
  const alone = chairs.filter((each) => !each.bot).length === 1;
  const canEnd = alone || (chairs.length === 2 && stage === "playing");
  const hasGuests =
    !HAS_SERVER && !connection.friend && chairs.some(({ bot }, at) => !bot && !mine.includes(at));

  async function leave(concede: boolean) {
    const gone = await session.move({ type: "Leave", chair, concede });
    if (gone && !(concede && canEnd) && mine.length === 1) go("./");
  }
</script>

<Dialog
  title={mine.length > 1
    ? t("company-leave-named", { name: session.name(seat) })
    : t("company-leave")}
  {onclose}
>
  <p>
    {t(alone ? "company-leave-alone" : canEnd ? "company-leave-duel" : "company-leave-others")}
    {t(hasGuests ? "company-leave-runs-here" : "company-leave-warning")}
  </p>
  {#snippet footer()}
    <button class="button alarm" onclick={() => leave(canEnd || stage === "playing")}>
      {canEnd ? t("company-concede") : t("company-concede-and-leave")}
    </button>
    {#if canEnd && !alone}
      <button class="button alarm" onclick={() => leave(false)}>{t("company-leave-bot")}</button>
    {/if}
    <button class="button main" onclick={onclose}>{t("company-stay")}</button>
  {/snippet}
</Dialog>
