/** For its store, cache and locks. One host may have several copies of the site, each with its own. */
export const nameOf = (site: string) => `twisted-skies:${new URL(site).pathname}`;
