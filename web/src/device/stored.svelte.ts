/** A value that this browser remembers. Where storage is blocked, it lasts as long as the page. */
export function stored<T>(name: string, fallback: T): { value: T } {
  const key = `twisted-skies:${name}`;
  let value = $state.raw(fallback);
  try {
    value = JSON.parse(localStorage.getItem(key) ?? "null") ?? fallback;
  } catch {
    value = fallback;
  }
  return {
    get value() {
      return value;
    },
    set value(next) {
      value = next;
      try {
        localStorage.setItem(key, JSON.stringify(next));
      } catch {
        return;
      }
    },
  };
}

export const playerName = stored("name", "");

/** The table at which this browser has lessons to finish. */
export const lessonTable = stored("lessons", "");
