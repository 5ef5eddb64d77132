// Telling a player who is looking elsewhere that it is their move.
import { untrack } from "svelte";
import { notifications, subscription } from "../device/push.svelte";
import { play } from "../device/sound";
import { language, t } from "../language/messages.svelte";
import * as api from "../wire/routes";
import { absolute } from "../wire/address";
import { HAS_SERVER } from "../wire/connection";
import type { Subscription } from "../wire/types";
import type { Session } from "./session.svelte";

/** A browser can replace its subscription at any time, so it is sent again at each visit. */
export async function subscribe(): Promise<void> {
  const { key } = await api.pushKey();
  const made = (await subscription(key)).toJSON() as unknown; // The DOM types no field as certain.
  await api.subscribe(made as Subscription);
}

async function notify(code: string): Promise<void> {
  if (!HAS_SERVER || !notifications.on) return;
  const worker = await navigator.serviceWorker.getRegistration();
  const options = {
    body: t("session-notification"),
    tag: code,
    icon: "icon-192.png",
    data: absolute(`t/${code}`),
  };
  await worker?.showNotification(t("common-title"), options);
}

const QUIET_MS = 4000;

export function alertWhenAwaited(session: Session): void {
  const awaited = $derived(
    !!session.scene?.awaited.length || session.can("interrupt") || isQuestioned(session),
  );
  let since = 0;
  $effect(() => {
    language(); // The server keeps the language of the request, for its messages.
    // If it fails, the Menu says why, when it is asked to.
    if (HAS_SERVER && untrack(() => notifications.on)) subscribe().catch(() => {});
  });
  $effect(() => {
    const title = t("common-title");
    document.title = awaited ? `● ${t("session-your-move")} · ${title}` : title;
    if (!awaited) return;
    // One's own turn is a run of questions with short gaps, and earns one chime.
    queueMicrotask(() => {
      if (Date.now() - since > QUIET_MS) play("turn");
      if (document.hidden) void notify(session.scene.code);
    });
    return () => (since = Date.now());
  });
}

const isQuestioned = ({ scene }: Session) =>
  scene?.vote?.motion.type === "StandIn" && scene.mine.includes(scene.vote.motion.seat);
