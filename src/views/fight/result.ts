import { FIGHT } from '../../controls/fights.js';
import { SCENE } from '../../controls/table.js';
import { findById } from '../../engine/catalog.js';
import { type Fight, isHero } from '../../engine/combat/state.js';
import { defeatedMonsters, endingOf, paidWorth, victoryWorth } from '../../engine/matches/fight-match.js';
import { earnsRewards } from '../../engine/matches/lobby.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { fighterName } from '../../language/names.js';
import { listed, nameOf, t } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { rewardField, traitPointsGained } from '../rewards.js';
import { button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';
import { diceFooter, replayButton, roundTitle } from './board.js';
import { narrate } from './narration.js';

const NARRATION_LENGTH = 1800;
const MARKS = { victory: EMOJI.trophy, abandoned: '💤', fled: '🏳️', defeat: EMOJI.fallen };

export function resultScreen(match: ShownMatch<'fight'>): Screen {
  const { fight, rewards, isHomemade, monsterId, sceneId } = match.state;
  const ending = endingOf(fight);
  const heroes = fight.fighters.filter(isHero);
  const party = heroes.map(({ kit }) => kit);
  const unpaid = ending === 'victory' && !sceneId ? heroes.filter(({ kit }) => !earnsRewards(kit, party)) : [];
  const summary =
    ending === 'victory'
      ? t('fight-defeated', { count: defeatedMonsters(fight).length })
      : t(`fight-summary.${ending}`);
  const earned = rewards.map((reward) => {
    const hero = heroes.find(({ kit }) => kit.characterId === reward.characterId);
    return rewardField(hero ? { ...reward, name: fighterName(fight, hero) } : reward);
  });
  const again = (party.length > 1 ? FIGHT.gather : FIGHT.start)({ monsterId: monsterId ?? undefined });
  return screen(
    {
      title: roundTitle(`${MARKS[ending]} ${t(`fight-ending.${ending}`)}`, fight),
      color: ending === 'victory' ? 'green' : 'slate',
      description:
        `${narrate(fight, fight.recent, NARRATION_LENGTH)}\n\n${sceneId ? t('scene-fight-over') : lines(summary, usedLine(fight))}`.trim(),
      fields: [
        ...earned,
        isHomemade && rewards.length > 0 && { name: t('fight-homemade.title'), value: t('fight-homemade') },
        !isHomemade &&
          rewards.length > 0 &&
          paidWorth(match.state) < victoryWorth(fight, false) && { name: t('easy-prey.title'), value: t('easy-prey') },
        unpaid.length > 0 && {
          name: listed(unpaid.map((hero) => plain(fighterName(fight, hero)))),
          value: t('fight-unpaid'),
        },
      ],
      footer: diceFooter(match),
    },
    buttons(
      sceneId
        ? button(t('scene-button.return'), SCENE.show({ id: sceneId }), { style: 'primary', emoji: '🎭' })
        : button(t('fight-button.again'), again, { style: 'primary', emoji: EMOJI.attack }),
      rewards.some((reward) => traitPointsGained(reward) > 0) && stepButton('traits', 'success'),
      rewards.some(({ unlocked }) => unlocked.length > 0) && stepButton('abilities', 'success'),
      rewards.some(({ hasNewUpgrade }) => hasNewUpgrade) && stepButton('upgrades', 'success'),
      rewards.some(({ hasBounty }) => hasBounty) && stepButton('bounties', 'success'),
      rewards.some(({ finds }) => finds.length > 0) && stepButton('inventory'),
      ...(ending === 'defeat' && !sceneId ? [stepButton('bestiary'), stepButton('shop')] : []),
    ),
    buttons(stepButton('home'), replayButton(match.id)),
  );
}

/** However a fight ends, what was drunk or thrown in it is gone. */
function usedLine({ fighters }: Fight): string | null {
  const used = fighters.filter(isHero).flatMap(({ kit, used }) => used.flatMap((id) => findById(kit.items, id) ?? []));
  const names = used.map((item) => `${item.emoji} ${plain(nameOf(item))}`);
  const items = [...new Set(names)].map((name) => {
    const times = names.filter((other) => other === name).length;
    return times > 1 ? `${name} ×${times}` : name;
  });
  return items.length > 0 ? t('fight-used-up', { items }) : null;
}
