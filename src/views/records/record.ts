import { REPLAY } from '../../controls/replays.js';
import type { MatchRecord } from '../../engine/records/record.js';
import type { Replay } from '../../engine/records/replay.js';
import { t } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { seedFooter } from './replay.js';

export function recordScreen(
  match: Replay['match'],
  { record, isSound }: { record: MatchRecord; isSound: boolean },
): Screen {
  const name = `dicehold-match-${match.id}.json`;
  // A line for each step keeps the file easy to read and to compare.
  const text = JSON.stringify(record).replaceAll('{"firstRoll":', '\n{"firstRoll":');
  const rolls = record.rollCount;
  const proved = record.format === 1 ? t('record.dice-only', { rolls }) : t('record.sound', { rolls });
  const verdict = isSound ? `${EMOJI.ready} ${proved}` : `${EMOJI.warning} ${t('record.flawed')}`;
  const shown = screen(
    {
      title: `📄 ${t('record', { number: String(match.id) })}`,
      color: 'blue',
      description: `${verdict}\n\n${t('record.check', { command: `dicehold verify ${name}` })}`,
      fields: [
        record.format === 2 && { name: t('record.seal'), value: `${t('record.seal-about')}\n\`${record.seal}\`` },
      ],
      footer: seedFooter(match),
    },
    buttons(
      button(t('replay-button.open'), REPLAY.open({ matchId: match.id }), { style: 'primary', emoji: '🎞️' }),
      stepButton('home'),
    ),
  );
  return { ...shown, files: [{ name, data: Buffer.from(`${text}\n`) }] };
}
