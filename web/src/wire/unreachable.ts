/**
 * Ends a switch, so that the type check fails where a case is missing. At run time it does nothing,
 * because a page may meet a newer server for a moment before it reloads.
 */
export function unreachable(value: never): null {
  // eslint-disable-next-line no-restricted-syntax -- Only a programmer sees it.
  console.warn("Unknown to this page:", value);
  return null;
}
