import { ORDER } from '../../controls/fights.js';
import { isLastCall } from '../../engine/combat/fight.js';
import { isHero, seatsIn } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { SORTIE_ROUNDS } from '../../engine/raid/sortie.js';
import { fighterNames } from '../../language/names.js';
import { nameOf, t, textOf } from '../../language/say.js';
import { diceFooter, fightBoard, quitButton, replayButton, roundTitle } from '../fight/board.js';
import { moveId } from '../fight/controls.js';
import { narrate } from '../fight/narration.js';
import { stepButton } from '../next-steps.js';
import { achievementLine } from '../rewards.js';
import { type Button, button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, lines, plain } from '../text.js';
import { fightButton, raidHealthLine, squadButton } from './board.js';

type Shown = ShownMatch<'sortie'>;

const NARRATION_LENGTH = 1800;

export function sortieScreen(match: Shown): Screen {
  const { fight, boss, opening, raiders } = match.state;
  if (fight.outcome) return reportScreen(match);
  const isPractice = raiders.every(({ practice }) => practice);
  const roundsLeft = t('sortie-rounds-left', { rounds: SORTIE_ROUNDS - fight.round + 1 });
  return fightBoard(match, fight, {
    title: `${EMOJI.attack} ${t(isPractice ? 'sortie-title.practice' : 'sortie-title')}`,
    color: 'purple',
    opening: () => lines(`*${plain(textOf(boss, opening))}*`, ...briefing(match)),
    hint: fight.round === 1 ? `${roundsLeft} ${plain(textOf(boss, boss.tip))}` : roundsLeft,
    isLastCall: isLastCall(fight) && !fight.fighters.some(({ seat, hasPicked }) => seat !== null && hasPicked),
    extras: [...workButtons(match), quitButton(match.id, t('fight-button.flee'))],
  });
}

function briefing({ state: { fight, boss, raiders } }: Shown): string[] {
  const names = fighterNames(fight).map(plain);
  const named = (works: typeof boss.works) => works.map((work) => `**${plain(nameOf(work))}**`);
  const own = raiders.flatMap(({ practice, found }, index) => {
    const name = names[index] ?? '';
    if (practice) return t(`sortie-practice.${practice}`, { name });
    const works = named(boss.works.filter((_, at) => found.includes(at)));
    return works.length > 0 ? t('sortie-found', { name, works }) : [];
  });
  if (raiders.every(({ practice }) => practice)) return own;
  const works = named(boss.works);
  return [t('sortie-share'), ...own, ...(works.length > 0 ? [t('sortie-works', { works })] : [])];
}

/** A squad has them in its menus. */
function workButtons(match: Shown): Button[] {
  const [hero, ...others] = match.state.fight.fighters.filter(isHero);
  if (!hero || others.length > 0) return [];
  return hero.kit.items.map((work, index) =>
    button(nameOf(work), moveId(match, 'all', ORDER({ kind: 'item', which: work.id })), {
      emoji: work.emoji,
      disabled: !hero.itemCounts[index],
    }),
  );
}

function reportScreen(match: Shown): Screen {
  const { fight, boss, raiders, report } = match.state;
  const names = fighterNames(fight).map(plain);
  const ending = endingOf(match);
  const deserts = raiders.map((raider, index) => {
    const { practice, held, works, damage, support } = raider;
    const left = boss.works.flatMap((work, at) => (works.includes(at) ? plain(nameOf(work)) : []));
    const isKept = !practice && !report?.outcome;
    return {
      name: names[index] ?? '',
      value: lines(
        dotted(
          t('sortie-merit', { damage, support }),
          practice ? t('sortie-uncounted') : isKept && t('sortie-held', { held }),
        ),
        isKept && left.length > 0 && t('sortie-left', { works: left }),
      ),
    };
  });
  const isAlone = raiders.length === 1;
  return screen(
    {
      title: roundTitle(t(`sortie-ending.${ending}`), fight),
      color: report?.hasSlain || ending === 'routed' ? 'green' : 'slate',
      description: narrate(fight, fight.recent, NARRATION_LENGTH),
      fields: [
        ...deserts,
        report && {
          name: plain(nameOf(boss)),
          value: lines(
            raidHealthLine(report),
            report.broken && `💥 ${plain(textOf(boss, report.broken))}`,
            report.outcome && t(`sortie-news.${report.hasSlain ? 'slain' : report.outcome}`),
            ...[...new Map(report.achievements.map((one) => [one.id, one])).values()].map(achievementLine),
          ),
        },
      ],
      footer: diceFooter(match),
    },
    buttons(
      isAlone ? fightButton(t('fight-button.again')) : squadButton(),
      stepButton('raid'),
      stepButton('home'),
      replayButton(match.id),
    ),
  );
}

function endingOf({ state: { fight, report } }: Shown) {
  if (report?.hasSlain) return 'slain';
  const { outcome, fighters } = fight;
  if (outcome?.kind !== 'won') return outcome?.kind === 'draw' ? 'back' : 'recalled';
  if (outcome.side === 0) return 'routed';
  return seatsIn(fighters).length === 0 ? 'back' : 'fallen';
}
