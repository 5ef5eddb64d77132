// Telling a player who is looking elsewhere that it is their move.
import { play } from "../device/sound";
import type { Session } from "./session.svelte";

export const canNotify = "Notification" in window && "serviceWorker" in navigator;

export async function allowNotifications(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await navigator.serviceWorker.register("/notifier.js");
  return true;
}

async function notify(code: string): Promise<void> {
  if (!canNotify || Notification.permission !== "granted") return;
  const worker = await navigator.serviceWorker.getRegistration();
  const options = {
    body: "It is your move.",
    tag: code,
    icon: "/icon-192.png",
    data: location.href,
  };
  await worker?.showNotification("Twisted Skies", options);
}

const QUIET_MS = 4000;

export function alertWhenAwaited(session: Session): void {
  const awaited = $derived(!!session.scene?.awaited.length || session.can("interrupt"));
  let since = 0;
  $effect(() => {
    document.title = awaited ? "● Your move · Twisted Skies" : "Twisted Skies";
    if (!awaited) return;
    // One's own turn is a run of questions with short gaps, and earns one chime.
    queueMicrotask(() => {
      if (Date.now() - since > QUIET_MS) play("turn");
      if (document.hidden) void notify(session.scene.code);
    });
    return () => (since = Date.now());
  });
}
