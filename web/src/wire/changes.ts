type Value = boolean | number | string | null;
export type Change = { name: string; value: Value | string[]; on?: boolean };

/** What differs between two sets of options, a field or an item at a time, so that none is lost
 * when two changes cross. A list gains before it loses, since some may not be empty. */
export function changesBetween(before: object, after: object): Change[] {
  return Object.entries(after).flatMap(([name, value]): Change[] => {
    const old = (before as Record<string, unknown>)[name];
    if (Array.isArray(value)) {
      const had = (old ?? []) as Value[];
      const inTurn = [...new Set([...had, ...value])].filter((each) => value.includes(each));
      if (name === "sets" && inTurn.join() !== value.join()) return [{ name, value }]; // Order counts.
      return [
        ...value
          .filter((each) => !had.includes(each))
          .map((each) => ({ name, value: each, on: true })),
        ...had
          .filter((each) => !value.includes(each))
          .map((each) => ({ name, value: each, on: false })),
      ];
    }
    if (value && typeof value === "object") return changesBetween(old ?? {}, value);
    return value === old ? [] : [{ name, value }];
  });
}
