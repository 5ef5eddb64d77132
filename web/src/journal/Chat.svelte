<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { getSession } from "../session/session.svelte";
  import type { Said } from "../wire/types";

  const QUICK_PHRASES: NonNullable<Said["phrase"]>[] = [
    "anyone_trading",
    "deal",
    "no_chance",
    "stop_the_leader",
    "owe_you",
    "well_played",
  ];
  const session = getSession();
  let text = $state("");

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    // The box is emptied first, so that a second press has nothing to send.
    const said = text.trim();
    text = "";
    if (said && !(await session.send({ type: "Say", text: said }))) text ||= said;
  }

  function sayPhrase(menu: HTMLSelectElement) {
    const phrase = QUICK_PHRASES.find((each) => each === menu.value);
    if (phrase) void session.send({ type: "Say", phrase });
    menu.value = "";
  }
</script>

<form class="row" onsubmit={submit}>
  <span class="hinted" data-hint={t("journal-chat-placeholder")}>
    <input
      aria-label={t("journal-chat")}
      placeholder={t("journal-chat-placeholder")}
      maxlength="300"
      dir="auto"
      bind:value={text}
    />
  </span>
  <select aria-label={t("journal-phrases")} onchange={(event) => sayPhrase(event.currentTarget)}>
    <option value="">…</option>
    {#each QUICK_PHRASES as phrase (phrase)}<option value={phrase}>
        {t(`journal-phrase-${phrase}`)}
      </option>{/each}
  </select>
  <button class="button">{t("journal-send")}</button>
</form>

<style>
  form {
    justify-content: end;
    gap: 0.3rem;
  }
  select {
    width: 3.2rem;
  }
</style>
