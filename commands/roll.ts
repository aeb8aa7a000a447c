import { SlashCommandBuilder } from 'discord.js';
import { ROLL } from '../src/controls/table.js';
import { forEveryone } from '../src/discord/audience.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { announce, type Reply, whisper } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { LIMITS, parseNotation } from '../src/engine/notation/parse.js';
import { rollNotation } from '../src/game/scene/roll.js';
import { checkedText } from '../src/game/typed-text.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { labelFromId, mistakeScreen, rollScreen } from '../src/views/notation.js';

const MAX_TYPED = 200;

export const roll = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('roll')
      .setDescription(t('command-roll'))
      .addStringOption((option) =>
        option.setName('dice').setDescription(t('command-roll.dice')).setRequired(true).setMaxLength(MAX_TYPED),
      )
      .addStringOption((option) =>
        option.setName('label').setDescription(t('command-roll.label')).setMaxLength(LIMITS.label),
      )
      .addBooleanOption((option) => option.setName('secret').setDescription(t('command-roll.secret'))),

  execute(request) {
    const { options } = request;
    return rollTyped(request, options.text('dice') ?? '', options.text('label'), options.flag('secret') ?? false);
  },

  // Anyone may press it, and rolls in their own name.
  controls: handle(ROLL, {
    again: (press, { notation, label, isSecret }) => rollTyped(press, notation, labelFromId(label), isSecret),
  }),
});

async function rollTyped(
  request: Request,
  typed: string,
  typedLabel: string | null,
  isSecret: boolean,
): Promise<Reply> {
  const { game, caller, channelId, user } = request;
  const notation = parseNotation(typed);
  if ('reason' in notation) return whisper(mistakeScreen(typed, notation));
  const label = checkedText(msg('text-name.label'), typedLabel, LIMITS.label);
  const rolled = await rollNotation(game, caller, channelId, { notation, label, isSecret });
  const draw = () => rollScreen({ ...rolled, rollerName: user.name, label, isSecret });
  return isSecret ? whisper(draw()) : announce(forEveryone(draw));
}
