import { playerName, stored } from "../device/stored.svelte";
import { t } from "../language/messages.svelte";
import type { SetOut } from "../wire/types";

/** The body of a request for a one-person table. */
export const soloRequest = (): SetOut => ({
  name: playerName.value.trim() || t("common-name-player"),
  pace: stored<Pick<SetOut, "pace">>("settings", {}).value.pace,
});
