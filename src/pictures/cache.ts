/** Finished pictures up to a total size; the least recently used goes first. */
export function createCache<Entry extends { data: Buffer }>(limitBytes: number) {
  const entries = new Map<string, Entry>();
  let heldBytes = 0;
  return {
    get(key: string): Entry | undefined {
      const entry = entries.get(key);
      if (entry) {
        entries.delete(key);
        entries.set(key, entry);
      }
      return entry;
    },
    add(key: string, entry: Entry): void {
      if (entries.has(key)) return;
      entries.set(key, entry);
      heldBytes += entry.data.length;
      for (const [oldest, { data }] of entries) {
        if (heldBytes <= limitBytes) break;
        entries.delete(oldest);
        heldBytes -= data.length;
      }
    },
  };
}
