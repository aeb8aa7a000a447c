import type { Catalog } from '../engine/catalog.js';
import { msg } from '../language/message.js';
import { checkAcrossEntries } from './checks/across-entries.js';
import { entriesAt, type Written } from './checks/written.js';
import { countEntries, OPERATOR_ONLY } from './kinds.js';
import { LIMITS } from './limits.js';
import { writePack } from './parts.js';
import type { Problem } from './problems.js';
import { type PackFile, type ReadFile, readFile } from './read/file.js';
import { gather } from './read-packs.js';
import type { Pack } from './schema/pack.js';

/** Every quest in the server carries them in its state. */
const MAX_STATUSES = 30;

export type ServerPackReading =
  | { isValid: true; written: Written; pack: Pack; sizeBytes: number; notes: Problem[] }
  | { isValid: false; problems: Problem[]; notes: Problem[] };

/** A server's pack stands alone on top of the game, so removing one never breaks another. */
export function readServerPack(source: PackFile, game: Catalog): ServerPackReading {
  const file = readFile(source);
  const { reading, written, pack: read } = file;
  checkAcrossEntries([file], { game, mayRepeatGameIds: true });
  refuseOperatorContent(file);
  const isSound = written && read && reading.problems.length === 0;
  const sizeBytes = isSound ? Buffer.byteLength(writePack(written)) : 0;
  if (isSound && countEntries(read).length === 0) reading.report({ message: msg('pack-no-entries') });
  // Its export has to import again, and a sheet grows when it is written as YAML.
  if (sizeBytes > LIMITS.bytes) reading.report({ message: msg('pack-too-large-exported') });
  const { problems, notes } = gather([file]);
  return isSound && problems.length === 0
    ? { isValid: true, written, pack: read, sizeBytes, notes }
    : { isValid: false, problems, notes };
}

function refuseOperatorContent({ reading, written = {} }: ReadFile): void {
  for (const [field, value] of Object.entries(written)) {
    if (!OPERATOR_ONLY.includes(field) || (Array.isArray(value) && value.length === 0)) continue;
    reading.refuse([field], msg('pack-operator-only'));
  }
  const root = { value: written, path: [] };
  if (entriesAt(root, 'statuses').length > MAX_STATUSES) {
    reading.refuse(['statuses'], msg('pack-too-many-statuses', { limit: MAX_STATUSES }));
  }
  for (const { value, path } of entriesAt(root, 'items')) {
    if (value.title)
      reading.note({ line: reading.lineOf([...path, 'title']), field: 'title', message: msg('pack-no-titles') });
  }
}
