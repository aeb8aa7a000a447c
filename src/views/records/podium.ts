import type { Catalog } from '../../engine/catalog.js';
import type { Placing } from '../../engine/records/standings.js';
import { toldApart } from '../../language/names.js';
import { t } from '../../language/say.js';
import { titledName } from '../../language/titles.js';
import { ratingText } from '../arena/rating.js';
import { nextSteps } from '../next-steps.js';
import { type Screen, screen } from '../screen.js';
import { EMOJI, MEDALS } from '../style.js';
import { dotted, lines, plain } from '../text.js';

/** The end of a season. `placings` is the first page of its ladder. */
export function podiumScreen(catalog: Catalog, season: number, placings: Placing[]): Screen {
  const top = placings.filter(({ place }) => place <= MEDALS.length);
  const names = toldApart(
    top.map(({ name, title }) => ({ name: name === null ? t('retired-hero') : titledName(catalog, { name, title }) })),
  );
  const steps = top.map(
    ({ place, ladder }, at) =>
      `${MEDALS[place - 1]} ${dotted(`**${plain(names[at] ?? '')}**`, ladder && ratingText(ladder.rank))}`,
  );
  return screen(
    { title: `${EMOJI.trophy} ${t('podium.title', { season })}`, description: lines(...steps, '', t('podium')) },
    nextSteps('duel', 'leaderboard'),
  );
}
