import type { SlashCommandStringOption } from 'discord.js';
import { PACES, type Pace } from '../engine/arena/pace.js';
import { Refusal } from '../game/refusal.js';
import { msg } from '../language/message.js';
import { t } from '../language/say.js';
import type { Options } from './request.js';

export function paceOption(option: SlashCommandStringOption): SlashCommandStringOption {
  const choices = PACES.map((value) => ({ name: t(`pace-option.${value}`), value }));
  return option.setName('pace').setDescription(t('pace-option')).addChoices(choices);
}

export function paceIn(options: Options): Pace {
  const pace = PACES.find((one) => one === (options.text('pace') ?? 'live'));
  if (pace) return pace;
  throw new Refusal(msg('slow-refusal.pace'), 'duel');
}
