import { Loaded } from "../ui/loaded.svelte";
import { Task } from "../ui/task.svelte";
import { post } from "../wire/api";
import type { ClubChange, ClubView } from "../wire/types";

const REFRESH_MS = 5000;

/** A club's page. It looks for news every few seconds, since tables open and finish elsewhere. */
export class OpenClub extends Loaded<ClubView> {
  task = new Task();
  you = $derived(this.value?.members.find(({ id }) => id === this.value?.you));

  constructor(readonly id: string) {
    super(() => `clubs/${id}`);
    setInterval(() => document.hidden || !this.value || this.load(), REFRESH_MS);
  }

  change(change: ClubChange): Promise<ClubView | undefined> {
    return this.task.run(
      async () => (this.value = await post(`clubs/${this.id}`, change, "PATCH")),
    );
  }
}
