<!-- A deck being built. Whether it is legal is the server's to say, after every change. -->
<script lang="ts">
  import { collection, deckName, shownDeckName, startersFor } from "../cards/collection.svelte";
  import { getLibrary } from "../cards/library";
  import { saveFile } from "../device/files";
  import History from "../documents/History.svelte";
  import Manage from "../documents/Manage.svelte";
  import SaveState from "../documents/SaveState.svelte";
  import { isolated } from "../language/isolated";
  import { language, t } from "../language/messages.svelte";
  import { say } from "../language/sentence";
  import ShipChoice from "../setup/ShipChoice.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import Marked from "../ui/Marked.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { reasonOf } from "../wire/api";
  import { refusalText } from "../wire/refusals";
  import * as api from "../wire/routes";
  import type { DeckList } from "../wire/types";
  import type { OpenDeck } from "./deck.svelte";
  import Pool from "./Pool.svelte";

  let { open }: { open: OpenDeck } = $props();
  const LONGEST_LIST = 6000;
  const library = getLibrary();
  const { faces } = library.catalogue;
  const starters = $derived(startersFor(open.pool.split("+")));
  const UNREAD = {
    name: "",
    ship: null,
    cards: {},
    power: "",
    problems: [],
    unread: [],
  };
  let deck: DeckList = $state.raw(UNREAD);
  /** Why the server could not say whether it is legal. */
  let unjudged = $state("");
  const problems = $derived(
    unjudged
      ? [unjudged]
      : deck === UNREAD
        ? [t("builder-checking")]
        : deck.problems.map((each) => refusalText(each, library)),
  );
  /** The list that `deck` stands for. Until that is the open one, a press would undo typing. */
  let read = $state("");
  let trouble = $state("");
  /** While the caret is there, the server's tidying of the list must not change what is typed. */
  let typed: string | null = $state(null);
  const lackedSets = $derived(
    [...open.text.matchAll(/^# Set: (.*?)( \[\w+\])?$/gm)].map((line) => line[1]),
  );
  const size = $derived(Object.values(deck.cards).reduce((sum, copies) => sum + copies, 0));

  $effect(() => {
    const { text, pool } = open;
    void open.fresh; // Another deck is read anew, even if its list is the same.
    api.readDeck({ sets: pool, text }).then(
      (found) => text === open.text && ([deck, read, unjudged] = [found, text, ""]),
      (error) => (unjudged = reasonOf(error)),
    );
  });

  /** A list's names are English, and one that two sets share means the first set's card. */
  const callIt = (id: string) =>
    language() === "en" && faces.find((face) => face.name === library.name(id))?.id === id
      ? library.name(id)
      : id;

  function change(changes: Partial<DeckList>) {
    if (!open.own) return void (trouble = t("builder-not-own"));
    if (!read) return;
    deck = { ...deck, ...changes };
    const lines = Object.entries(deck.cards).flatMap(([id, n]) =>
      n ? [`${n} ${callIt(id)}`] : [],
    );
    /* eslint-disable no-restricted-syntax -- the keys of a deck's file */
    const ship = deck.ship ? [`Ship: ${callIt(deck.ship)}`] : [];
    const head = ["Format: 1", `Deck: ${open.kept?.name ?? deck.name}`, ...ship];
    /* eslint-enable no-restricted-syntax */
    open.change({ text: (read = [...head, ...lines, ...deck.unread, ""].join("\n")) });
  }

  function type(text: string) {
    [typed, read] = [text, ""];
    open.change({ text });
  }

  function choose(chosen: string) {
    if (collection.find(chosen)) return open.leaveFor(`decks/${chosen}${location.search}`);
    read = "";
    open.begin(chosen === "empty" ? undefined : chosen.replace(deckName(chosen), shownDeckName));
  }

  async function exportList() {
    const file = await open.export();
    saveFile(`${deckName(open.text)}.txt`, file);
  }

  async function importFile(file: File) {
    trouble = "";
    await open.import(file).then(
      () => (read = ""),
      (error) => (trouble = reasonOf(error)),
    );
  }
</script>

<div class="builder">
  <section class="panel stack" aria-label={t("builder-yours")}>
    {#await starters then lists}
      <select
        aria-label={t("builder-open")}
        bind:value={() => "", (chosen) => chosen && choose(chosen)}
      >
        <option value="">{t("builder-open-prompt")}</option>
        <option value="empty">{t("builder-empty")}</option>
        {#each collection.decks as { id, name } (id)}<option value={id}>{name}</option>{/each}
        {#each lists as text, index (index)}<option value={text}>
            {shownDeckName(deckName(text))}
          </option>{/each}
      </select>
    {/await}
    {#if open.kept}
      <Manage kept={open.kept} />
    {:else if open.fresh.unsaved}
      <p><b><bdi>{deck.name}</bdi></b> · <SaveState kept={open.fresh} /></p>
    {:else}
      <p><Marked sentence={say("builder-not-kept", { name: deck.name })} /></p>
    {/if}
    <Trouble text={trouble} />
    {#if open.hasLostASet}
      <p class="bad">
        {t("builder-lost-set")}
      </p>
    {/if}
    {#if lackedSets.length && deck.unread.some((line) => !line.startsWith("#"))}
      <p class="bad">
        {t("builder-lacked-sets", { sets: lackedSets.map(isolated).join(", ") })}
      </p>
    {/if}
    <ShipChoice
      label={t("common-type-ship")}
      none={t("builder-choose-ship")}
      {faces}
      ship={deck.ship}
      onchange={(ship) => change({ ship })}
    />
    <div class="row">
      <button class="button" onclick={exportList}> {t("builder-export")} </button>
      <FileButton label={t("builder-import")} onfile={importFile} />
    </div>
    <details>
      <summary>{t("builder-as-text")}</summary>
      <textarea
        aria-label={t("builder-list")}
        rows="12"
        translate="no"
        maxlength={LONGEST_LIST}
        readonly={!open.own}
        bind:value={() => typed ?? open.text, type}
        onblur={() => (typed = null)}></textarea>
    </details>
    {#if open.kept}<details>
        <summary>{t("document-versions")}</summary><History kept={open.kept} />
      </details>{/if}
    <p class="quiet">
      <Marked sentence={say("builder-how-to-play")} home="./" />
    </p>
  </section>
  <div class="stack">
    <div class="verdict panel" role="status">
      <b>
        {deck.power
          ? t("builder-size-and-power", { count: size, power: library.label(deck.power) })
          : t("builder-size", { count: size })}
      </b>
      {#each problems as problem, index (index)}<span class="bad">{problem} </span>{:else}<span
          class="good"
        >
          {t("builder-legal")}
        </span>{/each}
    </div>
    <Pool
      counts={deck.cards}
      onchange={(card, copies) => change({ cards: { ...deck.cards, [card]: copies } })}
    />
  </div>
</div>

<style>
  .builder {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: 0.9rem;
  }
  section {
    flex: 1 1 18rem;
    padding: 0.9rem;
  }
  .builder > div {
    flex: 9 1 30rem;
  }
  .verdict {
    position: sticky;
    z-index: 1;
    top: 0.3rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4em;
    padding: 0.6rem 0.9rem;
  }
  textarea {
    width: 100%;
  }
</style>
