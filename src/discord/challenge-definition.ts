import { SlashCommandBuilder } from 'discord.js';
import { MAX_CHALLENGE_TEXT, MAX_DIFFICULTY, MAX_REASON, MAX_SITUATION_DICE } from '../engine/challenge/challenge.js';
import { MAX_NAMED_PLAYERS } from '../engine/challenge/group.js';
import { MAX_NPC_TRAIT, TRAITS } from '../engine/character/traits.js';
import { DEFAULT_DIFFICULTY, DEFAULT_NPC_LEVEL } from '../game/challenge/trials.js';
import { t } from '../language/say.js';

export const MORE_PLAYERS = Array.from({ length: MAX_NAMED_PLAYERS - 1 }, (_, at) => `player${at + 2}`);

export function defineChallenge() {
  const command = new SlashCommandBuilder().setName('challenge').setDescription(t('command-challenge'));
  const text = (name: 'description' | 'success' | 'failure' | 'reason', most: number) =>
    command.addStringOption((option) =>
      option
        .setName(name)
        .setDescription(t(`command-challenge.${name}`))
        .setMaxLength(most),
    );
  const count = (name: string, description: string, least: number, most: number) =>
    command.addIntegerOption((option) =>
      option.setName(name).setDescription(description).setMinValue(least).setMaxValue(most),
    );
  const user = (name: string, description: string) =>
    command.addUserOption((option) => option.setName(name).setDescription(description));

  command.addStringOption((option) =>
    option
      .setName('trait')
      .setDescription(t('command-challenge.trait'))
      .addChoices(TRAITS.map((trait) => ({ name: t(`trait.${trait}`), value: trait }))),
  );
  count('difficulty', t('command-challenge.difficulty', { usual: DEFAULT_DIFFICULTY }), 1, MAX_DIFFICULTY);
  for (const name of ['description', 'success', 'failure'] as const) text(name, MAX_CHALLENGE_TEXT);
  user('player', t('command-challenge.player'));
  command.addStringOption((option) =>
    option.setName('npc').setDescription(t('command-challenge.npc')).setAutocomplete(true),
  );
  count('level', t('command-challenge.level', { usual: DEFAULT_NPC_LEVEL }), 0, MAX_NPC_TRAIT);
  count('dice', t('command-challenge.dice'), -MAX_SITUATION_DICE, MAX_SITUATION_DICE);
  text('reason', MAX_REASON);
  for (const name of ['anyone', 'secret', 'form', 'push'] as const) {
    command.addBooleanOption((option) => option.setName(name).setDescription(t(`command-challenge.${name}`)));
  }
  user('versus', t('command-challenge.versus'));
  user('helper', t('command-challenge.helper'));
  for (const name of MORE_PLAYERS) user(name, t('command-challenge.another'));
  return command;
}
