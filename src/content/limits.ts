/** What one content file may hold. Each is far above real use, and checked before the work that it bounds. */
export const LIMITS = {
  bytes: 1024 * 1024,
  entries: 2000,
  nesting: 20,
  aliases: 200,
  columns: 100,
  sheetLines: 20_000,
} as const;

export const TOO_LARGE = 'The file is over the limit of 1 MB. Split it into several packs.';
export const TOO_MANY_ENTRIES = `The file is over the limit of ${LIMITS.entries.toLocaleString('en')} entries. Split it into several packs.`;
