<!-- An open offer as it is put together: whom it is for, what is told of each card, wants and promises. -->
<script lang="ts">
  import Label from "../cards/Label.svelte";
  import { getLibrary } from "../cards/library";
  import { locale, t } from "../language/messages.svelte";
  import { MOST_CARDS, toggled, type TradeDraft } from "../session/drafts";
  import { getSession } from "../session/session.svelte";
  import Described from "./Described.svelte";
  import Tray from "./Tray.svelte";

  let { draft = $bindable() }: { draft: TradeDraft } = $props();
  const session = getSession();
  const library = getLibrary();
  const { view, seat, guide } = $derived(session);
  const { descriptions, wants: askable } = library.catalogue;
  let more = $state(false);

  const partners = $derived(
    seat === view.attempter && draft.counters === null
      ? [...view.seats.keys()].filter((each) => each !== seat)
      : [],
  );
  const known = $derived(
    [...new Set(guide?.known[draft.to])]
      .filter((id) => library.face(id).type !== "interrupt")
      .map((id) => library.naming(id)),
  );

  /** The keywords that would bring the nearest Missions closest come first. */
  const useful = $derived.by(() => {
    const worth: Record<string, number> = {};
    for (const [mission, supplies] of Object.entries(guide?.supplies ?? {})) {
      const lacking = library.catalogue.needs[mission].filter(
        (_, at) => supplies[at] === "lacking",
      );
      const points = library.face(mission).victory_points ?? 0;
      for (const label of lacking)
        worth[label] = Math.max(worth[label] ?? 0, points / lacking.length ** 2);
    }
    const worthOf = (want: string) => {
      const meaning = library.meaning(want);
      return meaning.kind === "keyword" ? (worth[meaning.keyword] ?? 0) : 0;
    };
    return askable.filter(worthOf).sort((a, b) => worthOf(b) - worthOf(a));
  });
  const offered = $derived([
    ...new Set([...useful.slice(0, 3), ...known, ...useful.slice(3, 5), ...(more ? askable : [])]),
  ]);

  const nameable = $derived(
    library.catalogue.faces
      .filter(({ type }) => ["crew", "personal_tech", "ship_tech"].includes(type))
      .toSorted((a, b) => a.name.localeCompare(b.name, locale())),
  );

  function wantByName({ currentTarget: list }: { currentTarget: HTMLSelectElement }) {
    want(library.naming(list.value));
    list.value = "";
  }

  function want(description: string) {
    draft.wants = [...draft.wants.slice(0, MOST_CARDS - 1), description];
  }

  /** From the card itself, through its keywords and its type, to nothing, and round again. */
  function tellLess(index: number) {
    const said = descriptions[draft.cards[index]];
    draft.gives[index] = said.at(said.indexOf(draft.gives[index]) - 1)!;
  }

  function howTold(description: string) {
    const { kind } = library.meaning(description);
    return kind === "card" || kind === "any" ? kind : "described";
  }
</script>

<Tray cards={draft.cards} empty={t("trade-move-cards")}>
  {#snippet under(index)}
    {const how = $derived(howTold(draft.gives[index]))}
    {const facts = $derived({
      card: library.name(draft.cards[index]),
      told: library.words(draft.gives[index]),
    })}
    <button
      class="button plain told"
      aria-label={t(`trade-told-${how}.spoken`, facts)}
      onclick={() => tellLess(index)}
    >
      {t(`trade-told-${how}`, facts)}
    </button>
  {/snippet}
  {#snippet theirs()}
    {#each draft.wants as description, index (index)}
      <button onclick={() => draft.wants.splice(index, 1)}>
        <span class="unseen">{t("trade-unwant")}</span><Described {description} />
      </button>
    {:else}
      <p class="quiet">{t("trade-pick")}</p>
    {/each}
  {/snippet}
  <div class="chips scrolls" role="group" aria-label={t("trade-wants")}>
    {#each offered as description (description)}
      {const meaning = $derived(library.meaning(description))}
      {const facts = $derived({ want: library.words(description) })}
      <button
        class={["button", { known: meaning.kind === "card" }]}
        data-want={description}
        aria-label={t(meaning.kind === "card" ? "trade-want-seen.spoken" : "trade-want", facts)}
        onclick={() => want(description)}
      >
        {#if meaning.kind === "keyword"}<Label
            label={meaning.keyword}
            named
          />{:else}{meaning.kind === "card" ? t("trade-want-seen", facts) : facts.want}{/if}
      </button>
    {/each}
    {#if !more}<button class="button plain" onclick={() => (more = true)}>
        {t("trade-something-else")}
      </button>{:else}
      <select aria-label={t("trade-by-name.spoken")} onchange={wantByName}>
        <option value="">{t("trade-by-name")}</option>
        {#each nameable as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    {/if}
  </div>
  <div class="chips scrolls">
    {#each partners as partner (partner)}
      <button
        class="button"
        aria-pressed={draft.to === partner}
        aria-label={t("trade-with", { name: session.name(partner) })}
        disabled={!view.seats[partner].manifest_cards}
        onclick={() => (draft.to = partner)}
      >
        <bdi>{session.name(partner)}</bdi>
      </button>
    {/each}
    {#each ["promises", "demands"] as const as side (side)}
      {#each ["aid", "bounty"] as const as kind (kind)}
        <button
          class="button promise"
          aria-pressed={draft[side].includes(kind)}
          onclick={() => (draft[side] = toggled(draft[side], kind))}
        >
          {t(`trade-${side}-${kind}`)}
        </button>
      {/each}
    {/each}
  </div>
  {#if (draft.promises.length || draft.demands.length) && !(draft.cards.length && draft.wants.length)}
    <p class="quiet">{t("trade-promise-needs-cards")}</p>
  {/if}
</Tray>

<style>
  .chips {
    display: flex;
    justify-content: safe center;
    gap: 0.3rem;
    font-size: 0.92rem;
  }
  .chips .button {
    flex: none;
    padding-inline: 0.6em;
  }
  select {
    flex: none;
    field-sizing: content;
  }
  .known {
    border-color: var(--glow);
  }
  .promise {
    border-style: dashed;
    font-weight: 400;
  }
  .told {
    margin: -0.5rem 0 -0.8rem;
    padding: 0;
    font-size: 0.82rem;
  }
  p {
    font-size: 0.92rem;
    line-height: 1.1;
  }
  @container stage (width > 44rem) {
    .chips {
      flex-wrap: wrap;
    }
  }
</style>
