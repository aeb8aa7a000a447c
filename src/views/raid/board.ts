import { RAID } from '../../controls/raids.js';
import type { ShownRaid, Standing } from '../../engine/raid/chronicle.js';
import { exposedPart, healthLeft, partHealth, phaseOf, SORTIES_A_DAY } from '../../engine/raid/raid.js';
import { TEMPER } from '../../engine/raid/size.js';
import { SORTIE_ROUNDS } from '../../engine/raid/sortie.js';
import { figure, nameOf, t, textOf } from '../../language/say.js';
import type { RaidPicture } from '../../pictures/picture.js';
import { describeModifiers } from '../describe.js';
import { stepButton } from '../next-steps.js';
import { type Button, button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { bar, dotted, fromNow, lines, plain } from '../text.js';
import { desertsLines, raidTitle, standingLine } from './chronicle.js';

/** The shared board, or with `own` one player's private look at it. */
export function raidScreen(raid: ShownRaid, own?: Standing): Screen {
  const { boss, outcome } = raid;
  const phase = phaseOf(raid);
  const story = outcome ? boss[outcome === 'won' ? 'victory' : 'escape'] : (phase?.text ?? boss.description);
  const leaders = desertsLines(raid).join('\n');
  const shown = screen(
    {
      title: raidTitle(raid),
      color: outcome === 'won' ? 'green' : outcome ? 'slate' : 'purple',
      description: lines(`*${plain(textOf(boss, story))}*\n`, raidHealthLine(raid), clockLine(raid)),
      fields: [
        !outcome && boss.parts.length > 0 && { name: t('raid-parts'), value: partLines(raid) },
        !outcome && raid.works.some(Boolean) && { name: t('raid-works'), value: workLines(raid) },
        leaders !== '' && { name: t('raid-leaders', { count: raid.heads }), value: leaders },
        own && { name: t('raid-standing'), value: standingLine(raid, own) },
      ],
      footer: outcome ? undefined : t('raid-terms', { sorties: SORTIES_A_DAY, rounds: SORTIE_ROUNDS }),
    },
    buttons(fightButton(), squadButton(), chronicleButton(raid), own && stepButton('home')),
  );
  return { ...shown, picture: raidPicture(raid) };
}

/** Follows the shared board, in private. */
export function standingScreen(raid: ShownRaid, own: Standing): Screen {
  return screen(
    { description: standingLine(raid, own), color: 'slate' },
    buttons(own.reward && chronicleButton(raid), stepButton('home')),
  );
}

function chronicleButton({ number }: ShownRaid): Button {
  return button(t('raid-button.chronicle'), RAID.chronicle({ number }), { emoji: '📜' });
}

export function fightButton(label = t('raid-button.fight')): Button {
  return button(label, RAID.fight(), { style: 'danger', emoji: EMOJI.attack });
}

export function squadButton(): Button {
  return button(t('raid-button.squad'), RAID.squad(), { style: 'primary', emoji: '👥' });
}

export function raidHealthLine(raid: Pick<ShownRaid, 'health' | 'damage'>): string {
  const left = healthLeft(raid);
  return `${EMOJI.health} ${bar(left, raid.health)} **${figure(left)}**/${figure(raid.health)}`;
}

function clockLine({ outcome, musterEndsAtMs, endsAtMs, temper }: ShownRaid): string {
  const when = fromNow(endsAtMs);
  if (outcome) return t(`raid-over.${outcome}`, { when });
  const third = (TEMPER.most - TEMPER.least) / 3;
  const mood = temper < TEMPER.least + third ? 'weary' : temper > TEMPER.most - third ? 'fierce' : 'steady';
  return lines(
    `${t(`raid-temper.${mood}`)} ${t('raid-clock', { when })}`,
    musterEndsAtMs !== null && t('raid-muster', { when: fromNow(musterEndsAtMs) }),
  );
}

function partLines(raid: ShownRaid): string {
  const { boss, partsBroken, partDamage } = raid;
  const parts = boss.parts.map((part, index) => {
    const move = boss.moves.find(({ id }) => id === part.move);
    const names = { part: plain(nameOf(part)), move: plain(textOf(boss, move?.name ?? '')) };
    if (index < partsBroken) return `💥 ${t('raid-part.broken', names)}`;
    if (part !== exposedPart(raid)) return `${EMOJI.locked} ${names.part}`;
    return `${part.emoji} ${t('raid-part.exposed', { ...names, left: Math.max(1, partHealth(raid) - partDamage) })}`;
  });
  return lines(...parts);
}

function workLines({ boss, works, statuses }: ShownRaid): string {
  const waiting = boss.works.map((work, index) => {
    const gift = describeModifiers(work.leaves, { statuses });
    return !!works[index] && dotted(`${work.emoji} **${plain(nameOf(work))}** ×${works[index]}`, gift);
  });
  return lines(...waiting);
}

function raidPicture(raid: ShownRaid): RaidPicture {
  const { boss, outcome, partsBroken } = raid;
  const phase = phaseOf(raid);
  const stage = phase ? textOf(boss, phase.name) : t('raid-week', { number: raid.number });
  return {
    kind: 'raid',
    figure: { name: nameOf(boss), icon: boss.icon, caption: outcome ? t(`raid-fate.${outcome}`) : stage },
    health: { label: `${figure(healthLeft(raid))} / ${figure(raid.health)}`, share: healthLeft(raid) / raid.health },
    phases: boss.phases.map(({ belowPercent }) => belowPercent / 100),
    parts: boss.parts.map((part, index) => ({ icon: part.icon, isBroken: index < partsBroken })),
  };
}
