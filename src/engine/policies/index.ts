export { RATED_LEVEL, ratedBuild, typicalBuild } from './builds.js';
export { pickMove, playOut } from './play-out.js';
export { alwaysAttack, type Policy, randomPolicy } from './policy.js';
export { quickDice } from './quick-dice.js';
export { SPARRING_POLICIES } from './sparring.js';
export { thinking } from './thinking.js';
