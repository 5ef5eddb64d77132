import { reasonOf } from "../wire/api";

/** Work that a press sets off. A second press meanwhile does nothing, and a failure is kept to show. */
export class Task {
  busy = $state(false);
  trouble = $state("");

  async run<T>(work: () => Promise<T>): Promise<T | undefined> {
    if (this.busy) return;
    [this.busy, this.trouble] = [true, ""];
    try {
      return await work();
    } catch (error) {
      this.trouble = reasonOf(error);
    } finally {
      this.busy = false;
    }
  }
}
