// Why two pages are not connected.
import { t } from "../language/messages.svelte";
import type { FileProblem } from "./relays";

export type Trouble =
  | FileProblem
  | { code: "no_webrtc" | "no_relay" | "no_path" | "guest_has_no_path" }
  | { code: "host_away" | "full" | "other_version" };

export const troubleText = (trouble: Trouble) =>
  "what" in trouble
    ? t(`friends-file-${trouble.code}`, { what: trouble.what })
    : t(`friends-trouble-${trouble.code}`);
