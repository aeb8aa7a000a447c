import { D20_MEAN, type Luck } from '../../engine/records/luck.js';
import { currentLanguage, t } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { bar, lines } from '../text.js';
import { listButton } from './replay.js';

const FACES_A_BAND = 4;
/** With fewer rolls than this, an average says next to nothing. */
const TELLING_ROLLS = 20;

const tenths = (value: number) =>
  value.toLocaleString(currentLanguage().tag, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export function luckScreen(luck: Luck | null, matches: number): Screen {
  const title = `${EMOJI.die} ${t('luck')}`;
  const ways = buttons(stepButton('fight', 'primary'), listButton(), stepButton('home'));
  if (!luck) return screen({ title, description: t('luck.none'), color: 'blue' }, ways);
  const {
    rolls,
    faces,
    mean,
    usualMean: [low, high],
  } = luck;
  const bands = Array.from({ length: faces.length / FACES_A_BAND }, (_, band) => ({
    label: `${band * FACES_A_BAND + 1}–${(band + 1) * FACES_A_BAND}`.padStart(5),
    seen: faces.slice(band * FACES_A_BAND, (band + 1) * FACES_A_BAND).reduce((sum, times) => sum + times, 0),
  }));
  const most = Math.max(...bands.map(({ seen }) => seen));
  const range = { low: tenths(low), high: tenths(high), side: mean < low ? 'low' : mean > high ? 'high' : 'within' };
  return screen(
    {
      title,
      color: 'blue',
      description: lines(
        `${t('luck.counted', { rolls, matches })}\n`,
        ...bands.map(({ label, seen }) => `\`${label}\` ${bar(seen, most)} ${seen}`),
        `${t('luck.fair-row', { expected: tenths(rolls / bands.length) })}\n`,
        t('luck.extremes', { ones: faces[0] ?? 0, twenties: faces[19] ?? 0, expected: tenths(rolls / faces.length) }),
        `${t('luck.average', { mean: tenths(mean), expected: tenths(D20_MEAN) })}\n`,
        rolls < TELLING_ROLLS ? t('luck.too-few') : t('luck.range', range),
      ),
    },
    ways,
  );
}
