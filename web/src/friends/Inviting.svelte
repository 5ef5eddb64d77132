<!-- Gives a table its link if it has none, and says whether friends can use it. -->
<script lang="ts">
  import { t } from "../language/messages.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { reasonOf } from "../wire/api";
  import { connection } from "../wire/connection";
  import { invite, troubleWith } from "./hosting.svelte";
  import { troubleText } from "./trouble";

  let { code, link = $bindable() }: { code: string; link: string } = $props();
  let refusal = $state("");
  const trouble = $derived(troubleWith(link));

  $effect(() => {
    if (link || connection.friend) return;
    invite(code).then(
      (made) => ([link, refusal] = [made, ""]),
      (error) => (refusal = reasonOf(error)),
    );
  });
</script>

<Trouble text={refusal || (trouble ? troubleText(trouble) : "")} />
<p>{connection.friend ? t("friends-runs-there") : t("friends-runs-here")}</p>
<p class="quiet">{t("friends-privacy")}</p>
