<script lang="ts">
  import Hero from "../art/Hero.svelte";
  import Ornament from "../art/Ornament.svelte";
  import { collection, deckName, together } from "../cards/collection.svelte";
  import { lessonTable, playerName, stored } from "../device/stored.svelte";
  import FriendsTables from "../friends/FriendsTables.svelte";
  import { invitationAddress, invitationIn } from "../friends/links";
  import { language, t, withMessages } from "../language/messages.svelte";
  import { soloRequest } from "../setup/solo";
  import { tableAddress } from "../wire/address";
  import { goToTable, reasonOf } from "../wire/api";
  import { HAS_SERVER } from "../wire/connection";
  import { go } from "../wire/navigation";
  import * as api from "../wire/routes";
  import { today } from "../wire/today";
  import type { NewTable, Settings } from "../wire/types";
  import DeckChoice from "../setup/DeckChoice.svelte";
  import { shipsBy, USUAL_SETTINGS } from "../setup/settings";
  import ShipChoice from "../setup/ShipChoice.svelte";
  import NeedsServer from "../ui/NeedsServer.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import OpenTables from "./OpenTables.svelte";
  import YourGames from "./YourGames.svelte";

  const settings = stored("settings", USUAL_SETTINGS);
  const version = stored("settings-version", 1);
  // Options that were stored before an option was added get its default.
  settings.value = { ...USUAL_SETTINGS, ...settings.value };
  // In version 1 the first edition alone was the default, not a choice.
  if (version.value < 2 && settings.value.sets.join() === "imperial")
    settings.value = { ...settings.value, sets: USUAL_SETTINGS.sets };
  version.value = 2;
  const loading = collection.load().then(
    () => (settings.value = { ...settings.value, sets: collection.current(settings.value.sets) }),
    () => {},
  );
  const ship = stored<string | null>("ship", null);
  const deck = stored("deck", "");
  // Release 0.1 remembered only the list, so with no id a deck is found by its name.
  const deckId = stored<string | null>("deck-id", null);
  let code = $state("");
  let notALink = $state(false);
  const codeHint = $derived(t(HAS_SERVER ? "home-code-hint" : "friends-paste"));
  let trouble = $state("");
  let showingOptions = $state(false);
  /** It is loaded when it is first opened, to keep this page light. */
  let options: Promise<typeof import("../setup/Options.svelte")> | undefined = $state.raw();
  let mostSeats = $state(Math.max(settings.value.seats, 6));
  const retribution = $derived(settings.value.variant === "retribution");
  const sets = $derived(settings.value.sets.join("+"));
  const choosing = $derived(settings.value.choose_ships && !retribution);

  const keptDeck = $derived(
    collection.decks.find(({ id, name }) =>
      deckId.value === null ? name === deckName(deck.value) : id === deckId.value,
    ),
  );
  const deckList = $derived(keptDeck?.contents.text ?? deck.value);

  $effect(() => {
    if (showingOptions) fitSeats(sets).catch(() => {}); // The server still refuses too many.
  });

  async function fitSeats(asked: string) {
    const { most_seats } = await api.catalogue(asked, { language: language() });
    if (asked !== sets) return;
    mostSeats = most_seats;
    if (settings.value.seats > most_seats)
      settings.value = { ...settings.value, seats: most_seats };
  }

  function chooseDeck(text: string) {
    deck.value = text;
    deckId.value = collection.decks.find(({ contents }) => contents.text === text)?.id ?? "";
    const sets = together([...(keptDeck?.contents.sets ?? []), ...settings.value.sets]);
    settings.value = { ...settings.value, sets };
  }

  function configure(changed: Settings) {
    if (changed.sets.join() !== settings.value.sets.join()) ship.value = null;
    settings.value = changed;
  }

  async function open(wanted: Partial<NewTable>) {
    await loading;
    const name =
      playerName.value.trim() ||
      t(wanted.start || wanted.voyage ? "common-name-player" : "common-name-host");
    goToTable(() =>
      api.newTable({
        name,
        settings: settings.value,
        ship: choosing ? ship.value : null,
        deck: retribution ? deckList : "",
        ...wanted,
      }),
    ).catch((error) => (trouble = reasonOf(error)));
  }

  function join(event: SubmitEvent) {
    event.preventDefault();
    if (HAS_SERVER) return go(tableAddress(code));
    const invitation = invitationIn(code);
    if (invitation) go(invitationAddress(invitation));
    else notALink = true;
  }
</script>

<main class="page stack">
  <header>
    <Hero />
    <h1>{t("common-title")}</h1>
    <p class="edition">{t("home-edition")}</p>
    <Ornament />
    <p class="motto">{t("home-motto")}</p>
  </header>
  <div class="entries">
    <button class="button main" onclick={() => open({ start: true })}>{t("home-play")}</button>
    <button class="button" onclick={() => open({})}>{t("home-host")}</button>
    {#if lessonTable.value}
      <a class="button" href="t/{lessonTable.value}">{t("home-resume-lessons")}</a>
    {:else}
      <button class="button" onclick={() => open({ voyage: true })}>{t("home-learn")}</button>
    {/if}
  </div>
  <Trouble text={trouble} />
  <details
    class="panel"
    bind:open={showingOptions}
    ontoggle={() => (options ??= withMessages(import("../setup/Options.svelte")))}
  >
    <summary>
      {retribution
        ? t("home-options-retribution")
        : t("home-options", { seats: settings.value.seats, ships: shipsBy(settings.value) })}
    </summary>
    <div class="stack">
      <label class="field">
        {t("home-play-as")} <input maxlength="24" dir="auto" bind:value={playerName.value} />
      </label>
      {#if options}
        {#await options then { default: Options }}
          <Options settings={settings.value} {mostSeats} onchange={configure} />
        {:catch}<Trouble text={t("refusal-unreachable")} />{/await}
      {/if}
      {#if retribution}
        <DeckChoice
          label={t("home-your-deck")}
          sets={settings.value.sets}
          chosen={deckName(deckList)}
          list={deckList}
          onchange={chooseDeck}
        />
      {:else if choosing}
        {#await api.catalogue(sets, { language: language() }) then { faces }}
          <ShipChoice
            label={t("home-your-ship")}
            {faces}
            ship={ship.value}
            onchange={(chosen) => (ship.value = chosen)}
          />
        {:catch error}<p class="bad">{reasonOf(error)}</p>{/await}
      {/if}
    </div>
  </details>
  <form class="row" onsubmit={join}>
    <span class="hinted" data-hint={codeHint}>
      <input
        aria-label={HAS_SERVER ? t("home-code") : codeHint}
        placeholder={codeHint}
        autocapitalize="characters"
        required
        bind:value={code}
      />
    </span>
    <button class="button">{t("home-join")}</button>
  </form>
  {#if !HAS_SERVER}
    <Trouble text={notALink ? t("friends-not-a-link") : ""} />
    <FriendsTables />{/if}
  <YourGames />
  {#if HAS_SERVER}<OpenTables />{/if}
  <nav class="entries more" aria-label={t("home-more-to-play")}>
    <button
      class="button"
      onclick={() =>
        goToTable(() => api.sailToday(soloRequest(), { day: today() })).catch(
          (error) => (trouble = reasonOf(error)),
        )}
    >
      {t("home-voyage")}
    </button>
    <a class="button" href="campaign">{t("home-campaign")}</a>
    <a class="button" href="puzzles">{t("home-puzzles")}</a>
    <a class="button" href="log">{t("home-log")}</a>
    {#if HAS_SERVER}
      <a class="button" href="club">{t("home-clubs")}</a>
      <a class="button" href="workshop">{t("home-workshop")}</a>
    {/if}
  </nav>
  <footer>
    <nav class="row" aria-label={t("home-more")}>
      {#if HAS_SERVER}<a href="log?devices">{t("home-sign-in")}</a>{:else}<a href="workshop">
          {t("home-workshop")}
        </a>{/if}<a href="manual">{t("home-manual")}</a><a href="cards">
        {t("home-cards")}
      </a><a href="decks">
        {t("home-decks")}
      </a><a href="today"> {t("home-board")} </a><a href="replay"> {t("home-open-file")} </a><a
        href="credits.txt"
      >
        {t("home-credits")}
      </a>
    </nav>
    {#if !HAS_SERVER}<p class="quiet"><NeedsServer /></p>{/if}
    <p class="quiet">
      {t("home-small-print")}
    </p>
  </footer>
</main>

<style>
  main {
    max-width: 34rem;
  }
  header,
  footer {
    text-align: center;
  }
  h1 {
    font-size: clamp(2.6rem, 12vw, 4.6rem);
    text-shadow: 0 3px 12px #000;
  }
  .edition {
    margin-bottom: 0.4rem;
    font: 1.2rem var(--display);
    letter-spacing: 0.2em;
  }
  .motto {
    margin: 0.4rem 0;
    font: italic 1.2rem var(--serif);
    text-wrap: balance;
  }
  .entries {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }
  .entries .button {
    min-height: 3.2rem;
  }
  .main {
    grid-column: span 2;
    font-size: 1.35rem;
  }
  details {
    padding: 0 0.9rem;
  }
  details[open] {
    padding-bottom: 0.6rem;
  }
  form {
    justify-content: end;
    gap: 0.6rem;
  }
  .more {
    margin-top: 0.6rem;
  }
  footer nav {
    justify-content: center;
    gap: 0;
  }
  footer a {
    padding: 0.7rem 0.6rem;
  }
  footer p {
    font-size: 0.9rem;
  }
</style>
