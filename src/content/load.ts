import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import type { Catalog } from '../engine/catalog.js';
import { packagePath } from '../package-root.js';
import { ContentError } from './content-error.js';
import { type Pack, pack } from './schema/pack.js';

/** The base game, extended by the operator's packs in `packsDir`. */
export function loadCatalog(packsDir?: string): Catalog {
  const packs = [packagePath('content'), ...(packsDir ? [packsDir] : [])].flatMap(readFolder);
  const defend = packs.findLast((candidate) => candidate.defend)?.defend;
  if (!defend) throw new ContentError('No content file says what Defend does.');
  const all = <K extends Exclude<keyof Pack, 'defend'>>(kind: K) => packs.flatMap<Pack[K][number]>((one) => one[kind]);
  return {
    classes: all('classes'),
    abilities: all('abilities'),
    statuses: all('statuses'),
    defend,
    monsters: all('monsters'),
    items: all('items'),
    challenges: all('challenges'),
    characters: all('characters'),
    events: all('events'),
    dungeons: all('dungeons'),
  };
}

function readFolder(folder: string): Pack[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.yaml'));
  return files.sort().map((file) => {
    const result = pack.safeParse(parse(readFileSync(join(folder, file), 'utf8')));
    if (!result.success) throw new ContentError(`${file}:\n${z.prettifyError(result.error)}`);
    return result.data;
  });
}
