import { Loaded } from "../ui/loaded.svelte";
import { Task } from "../ui/task.svelte";
import * as api from "../wire/routes";
import type { ClubChange, ClubView } from "../wire/types";

const REFRESH_MS = 5000;

/** A club's page. It looks for news every few seconds, since tables open and finish elsewhere. */
export class OpenClub extends Loaded<ClubView> {
  task = new Task();
  /** Whether to fetch every game and league night, rather than the latest. */
  whole = $state(false);
  you = $derived(this.value?.members.find(({ id }) => id === this.value?.you));

  constructor(readonly id: string) {
    super(() => api.showClub(id, this.#query));
    setInterval(() => document.hidden || !this.value || this.load(), REFRESH_MS);
  }

  get #query() {
    return { whole: this.whole };
  }

  #show(ask: () => Promise<ClubView>): Promise<ClubView | undefined> {
    return this.task.run(async () => (this.value = await ask()));
  }

  change = (change: ClubChange) => this.#show(() => api.changeClub(this.id, change, this.#query));
  dismissNotice = () => this.#show(() => api.dismissClubNotice(this.id, this.#query));
  replaceLink = () => this.#show(() => api.replaceClubLink(this.id, this.#query));
}
