export {
  arenaLoadouts,
  duelResults,
  entrants,
  invitations,
  pairings,
  ratings,
  removals,
  seasons,
  tournaments,
} from './arena.js';
export { calls } from './calls.js';
export { dailyRuns } from './daily.js';
export { delvers, descents } from './descents.js';
export { matches, pulses, receipts, seats, steps } from './matches.js';
export { offerParts, offers } from './offers.js';
export { packDrafts, packs } from './packs.js';
export { characters, collected, inventory, ledger, players } from './players.js';
export { seenEvents } from './quests.js';
export { queueEntries } from './queue.js';
export { raiders, raids } from './raids.js';
export { figures, sceneEntries, scenes } from './scenes.js';
export { members, servers, tallies } from './servers.js';
