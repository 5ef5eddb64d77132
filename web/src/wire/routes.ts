// Generated from the Python routes by `make types`. Do not edit.
import { address, fetchFile, fetchJson, fetchReported, openSocket } from "./api";
import type { Connection } from "./connection";
import type * as wire from "./types";

export const newTable = (body: wire.NewTable, options?: RequestInit) =>
  fetchJson<wire.TableCode>("POST", address(`tables`), JSON.stringify(body), options);
export const myTables = (query?: { skip?: number }) =>
  fetchJson<wire.Summary[]>("GET", address(`tables`, query));
export const forgetTable = (code: string) =>
  fetchJson<void>("DELETE", address(`tables/${encodeURIComponent(code)}`));
export const qrCode = (code: string) => address(`tables/${encodeURIComponent(code)}/qr.svg`);
export const tableSocket = (
  code: string,
  query?: { since?: number; screen?: boolean; again?: boolean },
  through?: Connection,
) => openSocket(address(`tables/${encodeURIComponent(code)}/socket`, query), through);
export const gameFile = (code: string) => address(`tables/${encodeURIComponent(code)}/game.json`);
export const story = (code: string) =>
  fetchJson<wire.Story>("GET", address(`tables/${encodeURIComponent(code)}/story`));
export const review = (code: string, query?: { from?: number; language?: string }) =>
  fetchJson<wire.Review>("GET", address(`tables/${encodeURIComponent(code)}/review`, query));
export const reviewFile = (body: Blob | string, query?: { from?: number; language?: string }) =>
  fetchJson<wire.Review>("POST", address(`review`, query), body);
export const moments = (code: string, seat: number) =>
  fetchJson<wire.Moment[]>(
    "GET",
    address(`tables/${encodeURIComponent(code)}/moments/${encodeURIComponent(seat)}`),
  );
export const playOn = (code: string, body: wire.PlayOn, options?: RequestInit) =>
  fetchJson<wire.TableCode>(
    "POST",
    address(`tables/${encodeURIComponent(code)}/play-on`),
    JSON.stringify(body),
    options,
  );
export const catalogue = (sets: string, query?: { language?: string }) =>
  fetchJson<wire.Catalogue>("GET", address(`cards/${encodeURIComponent(sets)}`, query));
export const changesSince = (sets: string, since: string) =>
  fetchJson<wire.Changes>(
    "GET",
    address(`cards/${encodeURIComponent(sets)}/changes/${encodeURIComponent(since)}`),
  );
export const uploadCards = (body: Blob | string, query?: { name?: string }) =>
  fetchJson<wire.Upload>("POST", address(`cards`, query), body);
export const starterDecks = (query?: { sets?: string }) =>
  fetchJson<string[]>("GET", address(`decks`, query));
export const readDeck = (body: wire.DeckQuestion, options?: RequestInit) =>
  fetchJson<wire.DeckList>("POST", address(`decks`), JSON.stringify(body), options);
export const outputCards = (
  sets: string,
  body: wire.Output,
  query?: { language?: string },
  options?: RequestInit,
) =>
  fetchFile(
    "POST",
    address(`cards/${encodeURIComponent(sets)}/output`, query),
    JSON.stringify(body),
    options,
  );
export const myDocuments = () => fetchJson<wire.Shelf>("GET", address(`documents`));
export const newDocument = (body: wire.NewDocument, options?: RequestInit) =>
  fetchJson<wire.Opened>("POST", address(`documents`), JSON.stringify(body), options);
export const openDocument = (key: string) =>
  fetchJson<wire.Opened>("GET", address(`documents/${encodeURIComponent(key)}`));
export const editDocument = (key: string, body: wire.Edit, options?: RequestInit) =>
  fetchJson<wire.Opened>(
    "PATCH",
    address(`documents/${encodeURIComponent(key)}`),
    JSON.stringify(body),
    options,
  );
export const restoreDocument = (key: string, body: wire.Restore, options?: RequestInit) =>
  fetchJson<wire.Opened>(
    "POST",
    address(`documents/${encodeURIComponent(key)}/restore`),
    JSON.stringify(body),
    options,
  );
export const earlierVersions = (key: string, query: { before: number }) =>
  fetchJson<wire.Version[]>("GET", address(`documents/${encodeURIComponent(key)}/versions`, query));
export const deleteVersions = (key: string, query: { first: number; last: number }) =>
  fetchJson<wire.Opened>("DELETE", address(`documents/${encodeURIComponent(key)}/versions`, query));
export const removeDocument = (key: string, query?: { for_good?: boolean }) =>
  fetchJson<void>("DELETE", address(`documents/${encodeURIComponent(key)}`, query));
export const replaceDocumentLink = (key: string) =>
  fetchJson<wire.Opened>("POST", address(`documents/${encodeURIComponent(key)}/link`));
export const dismissDocumentNotice = (key: string) =>
  fetchJson<wire.Opened>("DELETE", address(`documents/${encodeURIComponent(key)}/link-notice`));
export const uploadSet = (
  body: Blob | string,
  query?: { name?: string; keep?: string; like?: string },
) => fetchJson<wire.FileReport>("POST", address(`documents/upload`, query), body);
export const addPicture = (
  key: string,
  body: Blob | string,
  query?: { x?: number; y?: number; zoom?: number },
) =>
  fetchJson<wire.AddedPicture>(
    "POST",
    address(`documents/${encodeURIComponent(key)}/pictures`, query),
    body,
  );
export const picture = (name: string) => address(`pictures/${encodeURIComponent(name)}`);
export const moveIn = (body: wire.FromTheBrowser, options?: RequestInit) =>
  fetchJson<Record<string, string>>(
    "POST",
    address(`documents/move-in`),
    JSON.stringify(body),
    options,
  );
export const exportDeck = (body: wire.Deck, options?: RequestInit) =>
  fetchFile("POST", address(`decks/export`), JSON.stringify(body), options);
export const importDeck = (body: Blob | string, query?: { sets?: string }) =>
  fetchJson<wire.Opened>("POST", address(`decks/import`, query), body);
export const previewCard = (body: wire.Typing, options?: RequestInit) =>
  fetchJson<wire.CardPreview>("POST", address(`editor/preview`), JSON.stringify(body), options);
export const cardParts = () =>
  fetchJson<Record<string, wire.Parts>>("GET", address(`editor/parts`));
export const sentenceOf = (body: wire.Picked, options?: RequestInit) =>
  fetchJson<wire.Sentence>("POST", address(`editor/sentence`), JSON.stringify(body), options);
export const emblems = (query?: { search?: string }) =>
  fetchJson<Record<string, string>>("GET", address(`editor/emblems`, query));
export const readPaste = (body: Blob | string) =>
  fetchJson<wire.Pasted>("POST", address(`editor/paste`), body);
export const tryCard = (body: wire.TryOut, options?: RequestInit) =>
  fetchJson<wire.TableCode>("POST", address(`editor/try`), JSON.stringify(body), options);
export const campaign = () => fetchJson<wire.VoyageView[]>("GET", address(`campaign`));
export const setSail = (key: string, body: wire.SetOut, options?: RequestInit) =>
  fetchJson<wire.TableCode>(
    "POST",
    address(`campaign/${encodeURIComponent(key)}`),
    JSON.stringify(body),
    options,
  );
export const dailyBoard = (query?: { day?: string; yesterday?: boolean; language?: string }) =>
  fetchJson<wire.Board>("GET", address(`daily`, query));
export const sailToday = (body: wire.SetOut, query?: { day?: string }, options?: RequestInit) =>
  fetchJson<wire.TableCode>("POST", address(`daily`, query), JSON.stringify(body), options);
export const renameOnTheBoard = (body: wire.SetOut, options?: RequestInit) =>
  fetchJson<void>("PATCH", address(`daily`), JSON.stringify(body), options);
export const puzzles = () => fetchJson<wire.PuzzleView[]>("GET", address(`puzzles`));
export const tryPuzzle = (key: string, body: wire.SetOut, options?: RequestInit) =>
  fetchJson<wire.TableCode>(
    "POST",
    address(`puzzles/${encodeURIComponent(key)}`),
    JSON.stringify(body),
    options,
  );
export const puzzleSolution = (key: string) =>
  fetchJson<wire.SolutionStep[]>("GET", address(`puzzles/${encodeURIComponent(key)}/solution`));
export const myLog = (query?: { language?: string }) =>
  fetchJson<wire.LogView>("GET", address(`log`, query));
export const logFile = () => address(`log/log.json`);
export const eraseLog = () => fetchJson<void>("DELETE", address(`log`));
export const saveEverything = () => fetchReported<wire.LeftOut>("POST", address(`everything/save`));
export const openSavedFile = (body: Blob | string) =>
  fetchJson<wire.Added>("POST", address(`everything/open`), body);
export const myDevices = () => fetchJson<wire.PlayerView>("GET", address(`player`));
export const signInLink = (body?: wire.LinkWanted, options?: RequestInit) =>
  fetchJson<wire.SignInLink>("POST", address(`log/link`), JSON.stringify(body), options);
export const replaceKey = () => fetchJson<wire.SavedKey>("POST", address(`player/key`));
export const previewSignIn = (body: wire.SignIn, options?: RequestInit) =>
  fetchJson<wire.SignInPreview>("POST", address(`player/preview`), JSON.stringify(body), options);
export const signIn = (body: wire.SignIn, options?: RequestInit) =>
  fetchJson<void>("POST", address(`log/adopt`), JSON.stringify(body), options);
export const renewToken = () => fetchJson<void>("POST", address(`player/devices`));
export const signOutOthers = () => fetchJson<void>("DELETE", address(`player/devices`));
export const signOut = (id: string) =>
  fetchJson<void>("DELETE", address(`player/devices/${encodeURIComponent(id)}`));
export const myClubs = () => fetchJson<wire.ClubName[]>("GET", address(`clubs`));
export const foundClub = (body: wire.NewClub, options?: RequestInit) =>
  fetchJson<wire.ClubView>("POST", address(`clubs`), JSON.stringify(body), options);
export const showClub = (key: string, query?: { whole?: boolean }) =>
  fetchJson<wire.ClubView>("GET", address(`clubs/${encodeURIComponent(key)}`, query));
export const changeClub = (
  key: string,
  body: wire.ClubChange,
  query?: { whole?: boolean },
  options?: RequestInit,
) =>
  fetchJson<wire.ClubView>(
    "PATCH",
    address(`clubs/${encodeURIComponent(key)}`, query),
    JSON.stringify(body),
    options,
  );
export const replaceClubLink = (key: string, query?: { whole?: boolean }) =>
  fetchJson<wire.ClubView>("POST", address(`clubs/${encodeURIComponent(key)}/link`, query));
export const dismissClubNotice = (key: string, query?: { whole?: boolean }) =>
  fetchJson<wire.ClubView>("DELETE", address(`clubs/${encodeURIComponent(key)}/notice`, query));
export const openClubTable = (key: string) =>
  fetchJson<wire.TableCode>("POST", address(`clubs/${encodeURIComponent(key)}/tables`));
export const openTables = () => fetchJson<wire.Advert[]>("GET", address(`adverts`));
export const joinTable = (code: string, body: wire.Newcomer, options?: RequestInit) =>
  fetchJson<wire.TableCode>(
    "POST",
    address(`adverts/${encodeURIComponent(code)}`),
    JSON.stringify(body),
    options,
  );
export const labSocket = (through?: Connection) => openSocket(address(`lab/socket`), through);
export const pushKey = () => fetchJson<wire.PushKey>("GET", address(`push`));
export const subscribe = (body: wire.Subscription, options?: RequestInit) =>
  fetchJson<void>("POST", address(`push`), JSON.stringify(body), options);
export const unsubscribe = () => fetchJson<void>("DELETE", address(`push`));
export const reach = () => fetchJson<wire.NetworkView>("GET", address(`network`));
export const reachOfTable = (code: string) =>
  fetchJson<wire.NetworkView>("GET", address(`tables/${encodeURIComponent(code)}/network`));
export const listen = (body: wire.NetworkChoice, options?: RequestInit) =>
  fetchJson<wire.NetworkView>("POST", address(`network`), JSON.stringify(body), options);
export const listenForTable = (code: string, body: wire.NetworkChoice, options?: RequestInit) =>
  fetchJson<wire.NetworkView>(
    "POST",
    address(`tables/${encodeURIComponent(code)}/network`),
    JSON.stringify(body),
    options,
  );
export const invite = (code: string, body: wire.Keys, options?: RequestInit) =>
  fetchJson<string>(
    "POST",
    address(`tables/${encodeURIComponent(code)}/invitation`),
    JSON.stringify(body),
    options,
  );
export const openInvitations = (through?: Connection) =>
  openSocket(address(`invitations`), through);
export const guestSocket = (secret: string, through?: Connection) =>
  openSocket(address(`invitations/${encodeURIComponent(secret)}/guest`), through);
