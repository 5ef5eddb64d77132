import { untrack } from "svelte";
import { reasonOf } from "../wire/api";
import { whileOnPage } from "../wire/navigation";

/** A document from the server. It is fetched again whenever its page comes back into view. */
export class Loaded<T> {
  value: T | undefined = $state.raw();
  trouble = $state("");

  constructor(private fetch: () => Promise<T>) {
    $effect(() => void this.load());
    document.addEventListener(
      "visibilitychange",
      () => document.hidden || this.load(),
      whileOnPage(),
    );
  }

  async load(): Promise<void> {
    const before = untrack(() => this.value);
    try {
      const fetched = await this.fetch();
      if (this.value === before) [this.value, this.trouble] = [fetched, ""];
    } catch (error) {
      this.trouble = reasonOf(error);
    }
  }
}
