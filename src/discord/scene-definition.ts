import {
  InteractionContextType,
  SlashCommandBuilder,
  type SlashCommandIntegerOption,
  type SlashCommandStringOption,
  type SlashCommandSubcommandBuilder,
} from 'discord.js';
import { MAX_CUSTOM_FIGURE } from '../engine/character/dial.js';
import { MAX_SCENE_TITLE, MAX_SETTING, MAX_SPEECH } from '../engine/scene/entry.js';
import { MAX_CONDITION_ROUNDS } from '../engine/scene/figure.js';
import { MAX_TABLE_HIT } from '../game/characters/table-play.js';
import type { Key } from '../language/message.js';
import { say } from '../language/say.js';

export const FOE_OPTIONS = ['monster', 'monster2', 'monster3', 'monster4'];

type After<Prefix extends string, K = Key> = K extends `${Prefix}${infer Name}` ? Name : never;
type About = After<'command-scene-option.'>;

const about = (what: About) => say({ key: `command-scene-option.${what}` });

const text = (name: string, what: About, most: number) => (option: SlashCommandStringOption) =>
  option.setName(name).setDescription(about(what)).setMaxLength(most);

const pick =
  (name: string, what: About, isRequired = false) =>
  (option: SlashCommandStringOption) =>
    text(name, what, 100)(option).setAutocomplete(true).setRequired(isRequired);

const count =
  (name: string, what: About, most: number, isRequired = false) =>
  (option: SlashCommandIntegerOption) =>
    option.setName(name).setDescription(about(what)).setMinValue(1).setMaxValue(most).setRequired(isRequired);

const SUBCOMMANDS: Record<After<'command-scene.'>, (sub: SlashCommandSubcommandBuilder) => unknown> = {
  open: (sub) =>
    sub
      .addStringOption(text('title', 'title', MAX_SCENE_TITLE))
      .addStringOption(text('setting', 'setting', MAX_SETTING)),
  show: () => {},
  join: () => {},
  leave: () => {},
  say: (sub) => sub.addStringOption(text('text', 'text', MAX_SPEECH)).addStringOption(pick('as', 'as')),
  turn: (sub) => sub.addStringOption(pick('who', 'turn')),
  add: (sub) =>
    sub.addStringOption(pick('name', 'name', true)).addIntegerOption(count('health', 'health', MAX_CUSTOM_FIGURE)),
  remove: (sub) => sub.addStringOption(pick('who', 'who', true)),
  damage: (sub) =>
    sub
      .addStringOption(pick('target', 'target', true))
      .addIntegerOption(count('amount', 'hit', MAX_TABLE_HIT, true))
      .addBooleanOption((option) => option.setName('exact').setDescription(about('exact'))),
  heal: (sub) =>
    sub.addStringOption(pick('target', 'target', true)).addIntegerOption(count('amount', 'healing', MAX_TABLE_HIT)),
  condition: (sub) =>
    sub
      .addStringOption(pick('target', 'target', true))
      .addStringOption(pick('condition', 'condition', true))
      .addIntegerOption(count('rounds', 'rounds', MAX_CONDITION_ROUNDS)),
  fight(sub) {
    for (const [at, name] of FOE_OPTIONS.entries()) sub.addStringOption(pick(name, at === 0 ? 'monster' : 'another'));
  },
  handover: (sub) =>
    sub.addUserOption((option) => option.setName('player').setDescription(about('player')).setRequired(true)),
  log: () => {},
  end: () => {},
};

export function defineScene() {
  const command = new SlashCommandBuilder()
    .setName('scene')
    .setDescription(say({ key: 'command-scene' }))
    .setContexts(InteractionContextType.Guild);
  for (const name of Object.keys(SUBCOMMANDS) as (keyof typeof SUBCOMMANDS)[]) {
    command.addSubcommand((sub) => {
      SUBCOMMANDS[name](sub.setName(name).setDescription(say({ key: `command-scene.${name}` })));
      return sub;
    });
  }
  return command;
}
