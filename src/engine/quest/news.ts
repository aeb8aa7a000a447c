import type { PoolRoll } from '../challenge/roll.js';
import type { Item } from '../character/items.js';
import type { Find } from '../matches/reward.js';
import type { Foe } from '../monsters/monster.js';
import type { Bargain } from './offers.js';
import type { Ending, Trinket } from './state.js';

/** Facts about a move. Members are named by index, and any `text` is the content's own. */
export type News =
  | { kind: 'happened'; text: string }
  | { kind: 'said'; name: string; text: string }
  | { kind: 'health'; changes: { member: number; amount: number }[] }
  | { kind: 'gold' | 'luck'; amount: number }
  | { kind: 'ambushed' | 'ambush-avoided' | 'fight-won' | 'chest' | 'pushed' }
  /** A contest has no `text`. */
  | { kind: 'rolled'; name: string; roll: PoolRoll; text?: string }
  | { kind: 'afterwards'; text: string }
  | { kind: 'won'; member: number; item: Pick<Item, 'name' | 'emoji' | 'description'>; isForKeeps: boolean }
  | { kind: 'wielded'; member: number }
  /** An item has reached an inventory, and there is more to say about it: a title, or no room. */
  | { kind: 'delivered'; member: number; find: Find }
  | { kind: 'found'; member: number; item: Trinket }
  | { kind: 'took'; offer: Bargain }
  | { kind: 'used'; member: number; item: Trinket }
  | { kind: 'parted'; name: string }
  | { kind: 'left'; member: number };

/** One line of the run's story. `room` is an index into the rooms. */
export type Beat = { room: number } & (
  | { kind: 'fought'; foes: Foe[]; rounds: number; isAmbush: boolean; outcome: Ending }
  | { kind: 'passed'; name: string; failures: number; wasPushed: boolean; item?: string }
  | { kind: 'contested'; name: string; npc: string; isWon: boolean }
  | { kind: 'took'; offer: Bargain['id']; name?: string }
  | { kind: 'chest' }
  | { kind: 'left'; name: string }
);
