<!-- This player's clubs, and founding one. -->
<script lang="ts">
  import { playerName } from "../device/stored.svelte";
  import { t } from "../language/messages.svelte";
  import { Loaded } from "../ui/loaded.svelte";
  import { Task } from "../ui/task.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import * as api from "../wire/routes";

  const task = new Task();
  const clubs = new Loaded(api.myClubs);
  let name = $state("");

  function found(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      const { id } = await api.foundClub({ name, founder: playerName.value });
      name = "";
      location.assign(`club/${id}`);
    });
  }
</script>

{#each clubs.value ?? [] as { id, name } (id)}<a class="button" href="club/{id}">
    <bdi>{name}</bdi>
  </a>{/each}
<form class="panel padded stack" onsubmit={found}>
  <h2>{t("club-found")}</h2>
  <p>{t("club-found.about")}</p>
  <label class="field">
    {t("club-name")} <input required maxlength="40" dir="auto" bind:value={name} />
  </label>
  <label class="field">
    {t("club-your-name")} <input required maxlength="24" dir="auto" bind:value={playerName.value} />
  </label>
  <button class="button main">{t("club-found.button")}</button>
</form>
<Trouble text={task.trouble || clubs.trouble} />
