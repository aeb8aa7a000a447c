import { wordProblem } from '../../content/problems.js';
import type { PackFile } from '../../content/read/file.js';
import { type Message, msg } from '../../language/message.js';
import type { Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';
import { serverOf } from '../servers.js';
import { inspectPack } from './inspect.js';
import { packName } from './shelf.js';
import { type Question, type Stored, storePack } from './store.js';

const MAX_WAITING_SERVERS = 8;

export type Imported = (Stored | Question | { kind: 'refused'; problems: Message[] }) & { notes: Message[] };

// One import at a time for the whole process, so that imports never take more than one core.
const waitingServers = new Set<string>();
let lastInLine: Promise<unknown> = Promise.resolve();

/** Takes all of a file or none of it. It replaces a pack whose name was typed, and asks first about one that only shares the file's. */
export async function importPack(
  game: Game,
  caller: Caller,
  file: PackFile,
  typedName: string | null,
): Promise<Imported> {
  const guildId = serverOf(caller);
  const name = packName(typedName ?? file.name.replace(/\.\w+$/, ''));
  const inspection = await inLine(guildId, () => inspectPack({ file, catalog: game.catalog }));
  const notes = inspection.notes.map(wordProblem);
  if (!inspection.isValid) return { kind: 'refused', problems: inspection.problems.map(wordProblem), notes };
  const { written: content, counts, sizeBytes, difficulties } = inspection;
  const draft = { guildId, content, counts, sizeBytes, difficulties };
  return { ...(await storePack(game, caller, draft, { name, asksFirst: typedName === null })), notes };
}

function inLine<T>(guildId: string, work: () => Promise<T>): Promise<T> {
  if (waitingServers.has(guildId)) {
    throw new Refusal(msg('pack-one-at-a-time'));
  }
  if (waitingServers.size >= MAX_WAITING_SERVERS) {
    throw new Refusal(msg('pack-queue-full'));
  }
  waitingServers.add(guildId);
  const done = lastInLine.then(work).finally(() => waitingServers.delete(guildId));
  lastInLine = done.catch(() => {});
  return done;
}
