import type { Called } from '../challenge/pool.js';
import type { PoolRoll } from '../challenge/roll.js';
import type { Item } from '../character/items.js';
import type { Find } from '../matches/reward.js';
import type { Foe } from '../monsters/monster.js';
import type { Bargain } from './bargains.js';

/** Who rolled: a member, or the companion. */
export type Trier = Called | { member: number };

/** Facts about a move. Members are named by index, and a `text` is as the content entry with that `id` has it. */
export type News =
  | { kind: 'happened'; id: string; text: string }
  | { kind: 'said'; id: string; name: string; text: string }
  | { kind: 'health'; changes: { member: number; amount: number }[] }
  | { kind: 'gold' | 'luck'; amount: number }
  | { kind: 'ambushed' | 'ambush-avoided' | 'fight-won' | 'chest' | 'pushed' }
  /** A contest has no `outcome`. */
  | { kind: 'rolled'; by: Trier; roll: PoolRoll; outcome?: { id: string; text: string } }
  | { kind: 'afterwards'; id: string; text: string }
  | { kind: 'won'; member: number; item: Trinket & Pick<Item, 'description'>; isForKeeps: boolean }
  /** Everyone has one already, and a second would add nothing. */
  | { kind: 'spare'; item: Trinket }
  | { kind: 'wielded'; member: number }
  /** An item has reached an inventory, and there is more to say about it: a title, or no room. */
  | { kind: 'delivered'; member: number; find: Find }
  | { kind: 'found'; member: number; item: Trinket }
  | { kind: 'took'; offer: Bargain }
  | { kind: 'used'; member: number; item: Trinket }
  | { kind: 'parted'; id: string; name: string }
  | { kind: 'left'; member: number };

/** One line of the run's story. `room` is an index into the rooms. */
export type Beat = { room: number } & (
  | { kind: 'fought'; foes: Foe[]; rounds: number; isAmbush: boolean; outcome: Ending }
  | { kind: 'passed'; by: Trier; failures: number; wasPushed: boolean; item?: Called }
  | { kind: 'contested'; by: Trier; npc: Called; isWon: boolean }
  | { kind: 'took'; offer: Bargain['id']; subject?: Called }
  | { kind: 'chest' }
  | { kind: 'left'; by: Trier }
);

/** `fled` is a retreat from the middle of a fight. */
export type Ending = 'victory' | 'retreat' | 'fled' | 'defeat';

export type Trinket = Pick<Item, 'id' | 'name' | 'emoji'>;
