import type { Translated } from '../engine/packs.js';
import type { Translation } from './schema/translations.js';
import type { EntryTexts } from './texts.js';

/**
 * The translations of `written`, by the id and text that each will be asked for under. `shown` is the same entries
 * as they are played, where that differs.
 */
export function overlayOf(
  translations: ReadonlyMap<string, Translation[]>,
  written: EntryTexts[],
  shown = written,
): Translated[] {
  return written.flatMap((entry, place) =>
    (translations.get(entry.id) ?? [])
      .filter(({ kind = entry.kind }) => kind === entry.kind)
      .flatMap(({ language, texts }) =>
        (shown[place]?.texts ?? []).flatMap(({ field, ids, original }) => {
          const text = texts[field];
          return text === undefined ? [] : ids.map((id) => ({ language, id, original, text }));
        }),
      ),
  );
}
