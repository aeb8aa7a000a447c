import type { Catalog } from '../../engine/catalog.js';
import { MAX_CUSTOM_FIGURE } from '../../engine/character/dial.js';
import { MAX_STACK_SIZE, MAX_STACKS } from '../../engine/character/items.js';
import { MAX_LEVEL } from '../../engine/character/levels.js';
import { MAX_PLAYER_TRAIT, TRAITS } from '../../engine/character/traits.js';
import { MATCHUP_PERCENT } from '../../engine/combat/damage.js';
import { AWAY_AFTER_TURNS } from '../../engine/combat/fight.js';
import { PRESSURE } from '../../engine/combat/round.js';
import { MAX_SIDE_SIZE } from '../../engine/combat/state.js';
import { listed } from '../../language/say.js';
import { describeAction, describeStatus, statusesNamedBy } from '../describe.js';

/** The rules in brief. Every figure comes from the engine or the content. */
export function ruleTexts(catalog: Catalog): { id: string; name: string; text: string }[] {
  const reader = { statuses: catalog.statuses };
  const guard = statusesNamedBy(catalog.defend.effects, reader).map(
    (status) => `**${status.name}**: ${describeStatus(status, reader)}.`,
  );
  return [
    {
      id: 'rounds',
      name: 'Rounds, intents and initiative',
      text: `Monsters show what they intend. Everyone picks a move in secret, then the round resolves: stances first, the rest by a d20 for initiative. An attack rolls a d20 too: a 1 misses and a 20 is critical. From round ${PRESSURE.hunt.from}, exhaustion wears the heroes down.`,
    },
    {
      id: 'defend',
      name: 'Defending',
      text: `${describeAction(catalog.defend, reader)}. ${guard.join(' ')} It pays best against an intent marked heavy.`,
    },
    {
      id: 'weakness',
      name: 'Physical and magical weaknesses',
      text: `A monster with much more Strength than Magic takes ${MATCHUP_PERCENT.weak}% from magical blows and ${MATCHUP_PERCENT.resistant}% from physical ones. One with much more Magic is the reverse. The board says which.`,
    },
    {
      id: 'parties',
      name: 'Parties',
      text: `Up to ${MAX_SIDE_SIZE} heroes, who may be your own. All are raised to the highest level present and are rewarded at their own, the fallen too. Whoever runs out of time gets a safe default move; after ${AWAY_AFTER_TURNS} in a row the rounds stop waiting, until they pick again.`,
    },
    {
      id: 'levels',
      name: 'Levels, traits and titles',
      text: `Victories bring experience, up to level ${MAX_LEVEL}. Levels raise your stats and open abilities, and every even one brings a trait point. Achievements and some items bring titles. Losing costs nothing, and every match starts at full health.`,
    },
    {
      id: 'items',
      name: 'Items and gold',
      text: `A weapon adds to your attack, and armor takes from each hit. Using an item in a fight takes the turn. A bag holds ${MAX_STACKS} kinds, ${MAX_STACK_SIZE} of each; a prize with no room is sold for you. The shop's stock changes daily.`,
    },
    {
      id: 'challenges',
      name: 'Dice-pool challenges',
      text: `A pool starts at 2 dice. Each level of the trait (up to ${MAX_PLAYER_TRAIT}) adds one, and fitting items add more. A 4, 5 or 6 is a success, and the difficulty is how many you need. The traits are ${listed([...TRAITS])}.`,
    },
    {
      id: 'quests',
      name: 'Quests and dungeons',
      text: 'Choose your way through rooms to the boss. Health carries from room to room, retreating keeps part of the loot, and you can put a quest down for days: `/play` brings it back.',
    },
    {
      id: 'duels',
      name: 'Duels, ratings and wagers',
      text: `Both pick in secret. From round ${PRESSURE.duel.from} exhaustion hurts both, more each round, and ${AWAY_AFTER_TURNS} silent turns in a row forfeit. A friendly duel risks nothing; a rated one puts both on equal level and gear.`,
    },
    {
      id: 'dice',
      name: 'Checking the dice',
      text: 'A match shows the hash of its secret seed from the start, and the seed at the end. Every roll follows from that seed, so none can be changed on the way. `/replay` gives the record as a file that anyone can check.',
    },
    {
      id: 'table',
      name: 'Table play',
      text: 'Outside a match, `/attack`, `/defend` and `/useability` just do the arithmetic, with no dice, costs or rewards, for a free-form scene or trying a build. Damage stays until `/rest`.',
    },
    {
      id: 'custom',
      name: 'Custom characters',
      text: `Give \`/create\` a health, offense or defense (up to ${MAX_CUSTOM_FIGURE}) for a custom character. It plays everything, but stays out of ratings, wagers, tournaments and leaderboards, and standard characters in its party earn nothing.`,
    },
  ];
}
