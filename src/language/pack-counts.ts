import type { PackCounts } from '../engine/packs.js';
import { type Key, type Message, msg, series } from './message.js';

/** "12 events, 1 dungeon". Every kind of content has its line under `pack-count`. */
export function packCounts(counts: PackCounts): Message {
  const each = counts.map(([kind, count]): Message => ({ key: `pack-count.${kind}` as Key, values: { count } }));
  return each.length > 0 ? (series(each) as Message) : msg('pack-count-none');
}
