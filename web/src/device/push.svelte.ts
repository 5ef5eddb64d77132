// Notifications on this device: through its browser's push service, so that no page need be open.

import { stored } from "./stored.svelte";

export const canNotify = "Notification" in window && "serviceWorker" in navigator;
/** An iPhone or iPad allows notifications only in a page that has been put on its Home Screen. */
export const needsHomeScreen =
  !canNotify && isSecureContext && (navigator as { standalone?: boolean }).standalone === false;

const wanted = stored("notify", true);
let permission = $state(canNotify ? Notification.permission : "denied");

export const notifications = {
  get on() {
    return permission === "granted" && wanted.value;
  },
  get blocked() {
    return canNotify && permission === "denied";
  },
};

/** Call it straight from a press, or Safari refuses. */
export async function allow(): Promise<boolean> {
  permission = await Notification.requestPermission();
  wanted.value = true;
  return permission === "granted";
}

export async function subscription(key: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register("notifier.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  return pushManager.subscribe(options).catch(async (error) => {
    // One that was made for another key, such as that of a lost database, has to go first.
    if (!(await (await pushManager.getSubscription())?.unsubscribe())) throw error;
    return pushManager.subscribe(options);
  });
}

export function stop(): void {
  wanted.value = false;
}
