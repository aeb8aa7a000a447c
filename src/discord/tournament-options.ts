import { SlashCommandBuilder } from 'discord.js';
import { SERIES_LENGTHS } from '../engine/arena/invitation.js';
import { PACES } from '../engine/arena/pace.js';
import {
  FIELD_SIZES,
  FORMATS,
  SIGNUP_MINUTES,
  type TournamentPlan,
  WAIT_MINUTES,
} from '../engine/tournaments/tournament.js';
import { Refusal } from '../game/refusal.js';
import { MAX_START_LENGTH } from '../game/tournaments/start-time.js';
import { msg } from '../language/message.js';
import { t } from '../language/say.js';
import { paceOption } from './pace-option.js';
import type { Options } from './request.js';

const ACTIONS = ['open', 'play', 'cancel'] as const;
const FIGURES = [
  ['size', FIELD_SIZES.knockout[0], FIELD_SIZES.swiss[1]],
  ['signup', ...SIGNUP_MINUTES],
  ['wait', ...WAIT_MINUTES],
] as const;

export function defineTournament() {
  const data = new SlashCommandBuilder().setName('tournament').setDescription(t('command-tournament'));
  const addChoice = (name: 'action' | 'format', values: typeof ACTIONS | typeof FORMATS) =>
    data.addStringOption((option) =>
      option
        .setName(name)
        .setDescription(t(`command-tournament.${name}`))
        .addChoices(values.map((value) => ({ name: t(`command-tournament.${value}`), value }))),
    );
  addChoice('action', ACTIONS);
  for (const [name, min, max] of FIGURES) {
    data.addIntegerOption((option) =>
      option
        .setName(name)
        .setDescription(t(`command-tournament.${name}`))
        .setMinValue(min)
        .setMaxValue(max),
    );
  }
  data.addStringOption(paceOption);
  addChoice('format', FORMATS);
  return data
    .addIntegerOption((option) =>
      option
        .setName('games')
        .setDescription(t('command-tournament.games'))
        .addChoices(SERIES_LENGTHS.map((value) => ({ name: String(value), value }))),
    )
    .addStringOption((option) =>
      option.setName('start').setDescription(t('command-tournament.start')).setMaxLength(MAX_START_LENGTH),
    )
    .addBooleanOption((option) => option.setName('repeat').setDescription(t('command-tournament.repeat')));
}

/** What was left out is `undefined`. */
export function typedPlan(options: Options): Partial<TournamentPlan> {
  const chosen = <T>(name: string, given: unknown, choices: readonly T[]) => {
    const choice = choices.find((one) => one === given);
    if (choice === undefined && given !== null) throw new Refusal(msg('tournament-refusal.no-such-choice', { name }));
    return choice;
  };
  return {
    format: chosen('format', options.text('format'), FORMATS),
    pace: chosen('pace', options.text('pace'), PACES),
    bestOf: chosen('games', options.integer('games'), SERIES_LENGTHS),
    size: options.integer('size') ?? undefined,
    signupMinutes: options.integer('signup') ?? undefined,
    waitMinutes: options.integer('wait') ?? undefined,
  };
}
