/** What one content file may hold. Each is far above real use, and checked before the work that it bounds. */
export const LIMITS = {
  bytes: 1024 * 1024,
  entries: 2000,
  /** Of YAML or JSON: each name, value, sign and run of spaces. Parsing takes memory by these, not by bytes. */
  tokens: 500_000,
  nesting: 20,
  aliases: 200,
  columns: 100,
  sheetLines: 20_000,
} as const;
