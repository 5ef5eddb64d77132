import { Loaded } from "../ui/loaded.svelte";
import { Task } from "../ui/task.svelte";
import { post } from "../wire/api";
import type { ClubChange, ClubView } from "../wire/types";

const REFRESH_MS = 5000;

/** A club's page. It looks for news every few seconds, since tables open and finish elsewhere. */
export class OpenClub extends Loaded<ClubView> {
  task = new Task();
  /** Whether to fetch every game and league night, rather than the latest. */
  whole = $state(false);
  you = $derived(this.value?.members.find(({ id }) => id === this.value?.you));

  constructor(readonly id: string) {
    super(() => this.#path(""));
    setInterval(() => document.hidden || !this.value || this.load(), REFRESH_MS);
  }

  #path(part: string): string {
    return `clubs/${this.id}${part}${this.whole ? "?whole" : ""}`;
  }

  #send(method: string, part: string, body: object = {}): Promise<ClubView | undefined> {
    return this.task.run(async () => (this.value = await post(this.#path(part), body, method)));
  }

  change = (change: ClubChange) => this.#send("PATCH", "", change);
  dismissNotice = () => this.#send("DELETE", "/notice");
  replaceLink = () => this.#send("POST", "/link");
}
