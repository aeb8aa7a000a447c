import { RAID } from '../../controls/raids.js';
import type { ShownRaid, Standing } from '../../engine/raid/chronicle.js';
import { toldApart } from '../../language/names.js';
import { figure, nameOf, t, textOf } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { rewardField } from '../rewards.js';
import { button, buttons, pageButtons, pageOf, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, fromNow, lines, plain } from '../text.js';

const PAGE_SIZE = 15;

export function chronicleScreen(raid: ShownRaid, own: Standing, playerId: string, wanted: number): Screen {
  const { boss, outcome, number, raiders } = raid;
  const page = pageOf(desertsLines(raid), wanted, PAGE_SIZE);
  const place = raiders.findIndex((raider) => raider.playerId === playerId) + 1;
  const ending = outcome && `*${plain(textOf(boss, outcome === 'won' ? boss.victory : boss.escape))}*\n`;
  const standing = lines(
    place > 0 && t('raid-place', { place, count: raiders.length }),
    !own.reward && standingLine(raid, own),
  );
  return screen(
    {
      title: `📜 ${t('raid-chronicle', { boss: plain(nameOf(boss)), number })}`,
      color: 'gold',
      description: lines(ending, ...page.entries, raiders.length === 0 && t('raid-chronicle.empty')),
      fields: [
        standing !== '' && { name: t('raid-standing'), value: standing },
        own.reward && rewardField({ ...own.reward, name: t('raid-pay') }),
      ],
      footer: t('raid-chronicle.key'),
    },
    buttons(...pageButtons(page, (to) => RAID.chronicle({ number, page: to }))),
    buttons(
      stepButton('raid', 'primary'),
      number > 1 && button(t('raid-button.earlier'), RAID.chronicle({ number: number - 1 }), { emoji: '⏮️' }),
      stepButton('home'),
    ),
  );
}

export function raidTitle({ boss }: ShownRaid): string {
  return `${boss.emoji} ${t('raid-title', { boss: plain(nameOf(boss)) })}`;
}

export function desertsLines({ raiders, boss }: ShownRaid): string[] {
  const names = toldApart(raiders.map(({ name }) => ({ name: name ?? t('raid-retired') })));
  return raiders.map(({ damage, support, broke, isSlayer }, index) =>
    dotted(
      `**${index + 1}** ${plain(names[index] ?? '')}`,
      `${EMOJI.attack} ${figure(damage)} ${EMOJI.defend} ${figure(support)}`,
      broke.map((part) => `💥${boss.parts[part]?.emoji}`).join(' '),
      isSlayer && EMOJI.trophy,
    ),
  );
}

export function standingLine({ outcome }: ShownRaid, { held, refillAtMs, isOwed, reward }: Standing): string {
  if (!outcome) return t('raid-held', { held, when: fromNow(refillAtMs) });
  return t(`raid-pay.${reward ? 'paid' : isOwed ? 'coming' : 'none'}`);
}
