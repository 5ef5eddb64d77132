<!-- The way back to games that are kept in friends' browsers. -->
<script lang="ts">
  import { DRAWN } from "../art/drawn";
  import Outline from "../art/Outline.svelte";
  import { moment } from "../language/format";
  import { t } from "../language/messages.svelte";
  import { absorbSecondTap } from "../ui/second-tap";
  import { invitationAddress } from "./links";
  import { update, visits } from "./visits";

  const FEW = 4;
  let list = $state.raw(visits());
  let all = $state(false);

  function remove(secret: string) {
    absorbSecondTap();
    update(secret, () => ({ tables: [] }));
    list = visits();
  }
</script>

<svelte:window onstorage={() => (list = visits())} />

{#if list.length}
  <section class="stack" aria-labelledby="friends-tables">
    <h2 id="friends-tables">{t("friends-tables")}</h2>
    <ul class="stack">
      {#each all ? list : list.slice(0, FEW) as { secret, tables, names, over, seen } (secret)}
        <li>
          <a class="panel" href={invitationAddress({ code: tables.at(-1)!, secret, extra: "" })}>
            <b>
              {#each names as name, seat (seat)}{seat ? ", " : ""}<bdi>{name}</bdi>{:else}
                {t("friends-not-reached")}
              {/each}
            </b>
            <span class="quiet">
              {t(over ? "friends-over" : "friends-last-there", { when: moment(seen) })}
            </span>
          </a>
          <button class="button" aria-label={t("friends-remove")} onclick={() => remove(secret)}>
            <Outline path={DRAWN.close} />
          </button>
        </li>
      {/each}
    </ul>
    {#if !all && list.length > FEW}
      <button class="button plain" onclick={() => (all = true)}>
        {t("home-games-all", { count: list.length })}
      </button>
    {/if}
  </section>
{/if}

<style>
  ul {
    gap: 0.4rem;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.3rem;
  }
  a {
    display: grid;
    padding: 0.55rem 0.9rem;
    color: inherit;
    text-decoration: none;
  }
</style>
