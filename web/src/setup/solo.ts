import { playerName, stored } from "../device/stored.svelte";
import type { SetOut } from "../wire/types";

/** The body of a request for a one-person table. */
export const soloRequest = (): SetOut => ({
  name: playerName.value.trim() || "Player",
  pace: stored<Pick<SetOut, "pace">>("settings", {}).value.pace,
});
