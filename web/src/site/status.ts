import type { Failure } from "./disk";

/** How the application in this browser is getting on. */
export type Status = {
  stage: "loading" | "ready" | "failed";
  /** Why it failed, in English. */
  problem?: string;
  /** How much of the download has arrived. */
  share: number;
  /** With "absent" there is no store at all, and games last only as long as the tab. */
  storage: "fine" | "absent" | Failure;
};
