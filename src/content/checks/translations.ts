import { msg, series } from '../../language/message.js';
import { advised, amongHint, excerpt, quoted } from '../problems.js';
import type { ReadFile } from '../read/file.js';
import { groupedById, textsOf } from '../texts.js';

/** Checks that each translation is of a text that these files hold, and fits where that text is shown. */
export function checkTranslations(files: ReadFile[]): void {
  if (!files.some(({ pack }) => pack?.translations) || files.some(({ pack }) => !pack)) return;
  const entries = groupedById(files.flatMap(({ pack }) => textsOf(pack ?? {})));
  for (const { reading, pack } of files) {
    for (const [index, { id, kind, texts }] of (pack?.translations ?? []).entries()) {
      const path = ['translations', index];
      const named = (entries.get(id) ?? []).filter((entry) => !kind || entry.kind === kind);
      const [entry] = named;
      if (!entry || named.length > 1) {
        const values = { id: quoted(id), kinds: series(named.map((one) => one.kind)) };
        reading.refuse([...path, 'id'], msg(entry ? 'pack-which-kind' : 'pack-not-own', values));
        continue;
      }
      const fields = entry.texts.map(({ field }) => field);
      for (const [field, { length }] of Object.entries(texts)) {
        const max = entry.texts[fields.indexOf(field)]?.maxLength;
        if (max !== undefined && length <= max) continue;
        const at = [...path, 'texts', field];
        const problem =
          max === undefined
            ? advised(msg('pack-no-text'), amongHint(field, fields))
            : msg('pack-found', { expected: msg('pack-shape.text', { max }), found: length });
        reading.refuse([...path, 'texts', excerpt(field)], problem, reading.lineOf(at));
      }
    }
  }
}
