// Deals are compared by their tiles. The other fields of a deal are derived from a lexicon, so they
// differ between releases, and between players who allow or ban words.

const DERIVED_FIELDS: ReadonlySet<string> = new Set(['fair', 'par', 'perfect']);

/**
 * Returns a string that is equal for two deals if and only if they have the same tiles. Keys are
 * sorted, because a tool that a record has been through may have reordered them.
 */
export function getDealKey(deal: object): string {
  return JSON.stringify(deal, (_, value: unknown) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    const entries = Object.entries(value).filter(([name]) => !DERIVED_FIELDS.has(name));
    return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}
