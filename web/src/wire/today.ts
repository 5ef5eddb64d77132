/** The API's path for today's voyage, by the date where this device is. */
export function todaysPath(now = new Date()): string {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return `daily?day=${parts.map((part) => String(part).padStart(2, "0")).join("-")}`;
}
