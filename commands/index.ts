import type { Command } from '../src/discord/request.js';
import { achievements } from './achievements.js';
import { attack } from './attack.js';
import { bestiary } from './bestiary.js';
import { bounties } from './bounties.js';
import { challenge } from './challenge.js';
import { character } from './character.js';
import { collection } from './collection.js';
import { create } from './create.js';
import { defend } from './defend.js';
import { descent } from './descent.js';
import { duel } from './duel.js';
import { fight } from './fight.js';
import { forge } from './forge.js';
import { help } from './help.js';
import { inventory } from './inventory.js';
import { leaderboard } from './leaderboard.js';
import { moderate } from './moderate.js';
import { pack } from './pack.js';
import { play } from './play.js';
import { preferences } from './preferences.js';
import { privacy } from './privacy.js';
import { quest } from './quest.js';
import { queue } from './queue.js';
import { raid } from './raid.js';
import { replay } from './replay.js';
import { rest } from './rest.js';
import { roll } from './roll.js';
import { scene } from './scene.js';
import { setability } from './setability.js';
import { settings } from './settings.js';
import { shop } from './shop.js';
import { status } from './status.js';
import { tournament } from './tournament.js';
import { use } from './use.js';
import { useability } from './useability.js';

/** In the order of `/help` and of the command reference. */
export const commands: Command[] = [
  play,
  create,
  status,
  character,
  fight,
  attack,
  defend,
  useability,
  setability,
  rest,
  quest,
  descent,
  raid,
  challenge,
  roll,
  scene,
  duel,
  queue,
  tournament,
  leaderboard,
  replay,
  inventory,
  use,
  shop,
  forge,
  bounties,
  collection,
  bestiary,
  achievements,
  preferences,
  pack,
  settings,
  moderate,
  privacy,
  help,
];
