import type { Catalog } from '../engine/catalog.js';
import type { Translated } from '../engine/packs.js';
import { contentKey } from '../language/languages.js';
import { mapReferences, mapTexts, referencesOf } from './checks/references.js';
import type { Written } from './checks/written.js';
import { extendCatalog, joinPacks, KINDS } from './kinds.js';
import { overlayOf } from './overlay.js';
import { partsOf } from './parts.js';
import { plainText } from './plain-text.js';
import { freeId } from './read/ids.js';
import { type Pack, pack } from './schema/pack.js';
import { groupedById, textsOf } from './texts.js';

/**
 * `catalog` with a stored pack added. Nothing when the pack no longer fits `game`, as after the operator has removed
 * something that it names.
 */
export function addServerPack(catalog: Catalog, written: Written, game = catalog): Catalog | undefined {
  const steps = addServerPackInSteps(catalog, written, game);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Pauses after each part of the pack. */
export function* addServerPackInSteps(
  catalog: Catalog,
  written: Written,
  game: Catalog,
): Generator<void, Catalog | undefined> {
  const parts: Pack[] = [];
  for (const { part } of partsOf(written)) {
    const { data } = pack.safeParse(part);
    if (!data) return undefined;
    parts.push(data);
    yield;
  }
  const whole = joinPacks(parts);
  const known = new Set(KINDS.flatMap((kind) => [...game[kind], ...whole[kind]].map(({ id }) => `${kind} ${id}`)));
  const renamed = freeIds(whole, catalog);
  const translations = groupedById(whole.translations ?? []);
  const playable: Pack[] = [];
  const overlay: Translated[][] = [];
  for (const part of parts.filter((one) => !one.translations)) {
    if (referencesOf(part).some(({ kind, id }) => !known.has(`${kind} ${id}`))) return undefined;
    const shown = tamed(withIds(part, renamed));
    playable.push(withoutPrivileges(shown));
    if (translations.size > 0) overlay.push(ownOnly(overlayOf(translations, textsOf(part), textsOf(shown)), game));
    yield;
  }
  return extendCatalog(catalog, playable, overlay.flat());
}

/** A pack adds and never replaces: its own `goblin` becomes `goblin-2`, and the game's dungeons keep theirs. */
function freeIds(read: Pack, catalog: Catalog): Map<string, string> {
  const renamed = new Map<string, string>();
  for (const kind of KINDS) {
    const inCatalog = new Set(catalog[kind].map(({ id }) => id));
    const taken = new Set([...inCatalog, ...read[kind].map(({ id }) => id)]);
    for (const { id } of read[kind]) {
      if (!inCatalog.has(id)) continue;
      const free = freeId(id, taken);
      taken.add(free);
      renamed.set(`${kind} ${id}`, free);
    }
  }
  return renamed;
}

function withIds(read: Pack, renamed: Map<string, string>): Pack {
  if (renamed.size === 0) return read;
  const idIn = (kind: PropertyKey | undefined, id: string) => renamed.get(`${String(kind)} ${id}`) ?? id;
  const referring = mapReferences(read, ({ kind, id }) => idIn(kind, id));
  return mapTexts(referring, (text, field, path) => (field === 'id' && path.length === 3 ? idIn(path[0], text) : text));
}

/** Its words are players' words. */
const tamed = (read: Pack) => mapTexts(read, (text, field) => (field === 'emoji' ? text : plainText(text)));

/** Its items are worth nothing outside the run, and it has no part in a first fight. */
function withoutPrivileges(read: Pack): Pack {
  return {
    ...read,
    items: read.items.map(({ title: _title, ...item }) => ({ ...item, price: 0, unlisted: true })),
    monsters: read.monsters.map(({ tutor: _tutor, ...monster }) => monster),
  };
}

const gameTexts = new WeakMap<Catalog, Set<string>>();

/** A move or an entry of another kind may borrow an id and a text of the game's, but cannot reword the game by it. */
function ownOnly(overlay: Translated[], game: Catalog): Translated[] {
  const taken =
    gameTexts.get(game) ??
    new Set(
      textsOf(game).flatMap(({ texts }) =>
        texts.flatMap(({ ids, original }) => ids.map((id) => contentKey(id, original))),
      ),
    );
  gameTexts.set(game, taken);
  return overlay
    .filter(({ id, original }) => !taken.has(contentKey(id, original)))
    .map((one) => ({ ...one, text: plainText(one.text) }));
}
