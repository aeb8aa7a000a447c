import { D20_MEAN, type Luck } from '../../engine/records/luck.js';
import { stepButton } from '../next-steps.js';
import { buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { bar, count, lines } from '../text.js';
import { listButton } from './replay.js';

const FACES_A_BAND = 4;
/** With fewer rolls than this, an average says next to nothing. */
const TELLING_ROLLS = 20;

export function luckScreen(luck: Luck | null, matches: number): Screen {
  const title = `${EMOJI.die} Your dice`;
  const ways = buttons(stepButton('fight', 'primary'), listButton(), stepButton('home'));
  if (!luck)
    return screen({ title, description: 'You have rolled no attack in a finished match yet.', color: 'blue' }, ways);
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
  const unusual = `That is unusually ${mean < low ? 'low' : 'high'}, as it is for about one player in forty.`;
  return screen(
    {
      title,
      color: 'blue',
      description: lines(
        `**${count(rolls, 'attack roll')}** in your last ${count(matches, 'finished match', 'finished matches')}.\n`,
        ...bands.map(({ label, seen }) => `\`${label}\` ${bar(seen, most)} ${seen}`),
        `A fair d20 gives each row about ${(rolls / bands.length).toFixed(1)}.\n`,
        `Ones: **${faces[0]}** · Twenties: **${faces[19]}** · expected: ${(rolls / faces.length).toFixed(1)} each`,
        `Average: **${mean.toFixed(1)}** · expected: ${D20_MEAN}\n`,
        rolls < TELLING_ROLLS
          ? 'That is too few rolls to say much. Play on, and look again.'
          : `With this many rolls, fair dice average ${low.toFixed(1)} to ${high.toFixed(1)} nineteen times in twenty. ${mean < low || mean > high ? unusual : 'Yours are within that.'}`,
      ),
    },
    ways,
  );
}
