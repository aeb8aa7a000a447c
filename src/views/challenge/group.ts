import type { APIEmbedField } from 'discord.js';
import { CHALLENGE } from '../../controls/table.js';
import { groupChance, leadChance, type Side } from '../../engine/challenge/chance.js';
import { endingOfGathered, passesNeeded } from '../../engine/challenge/group.js';
import type { Offer, Place } from '../../engine/challenge/offer.js';
import { poolSize } from '../../engine/challenge/pool.js';
import { countSuccesses, passes } from '../../engine/challenge/roll.js';
import { poolChance } from '../../engine/challenge/trial.js';
import { toldApart } from '../../language/names.js';
import { t } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { diceNote, sceneButton } from '../scene/parts.js';
import { type Button, button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, fromNow, lines, plain, signed } from '../text.js';
import { chanceText } from './chance.js';
import { diceLine, verdictMark } from './roll.js';
import { heading, rulesOf, wordsOf } from './trial.js';

/** A group check or a contest between players: a block for each roller, and then the verdict or its odds. */
export function gatheredScreen(offer: Offer): Screen {
  const { trial, places, audience, isSettled } = offer;
  const names = toldApart(places.map(({ name }) => ({ name: name ?? t('offer-newcomer') }))).map(plain);
  const isContest = audience === 'contest';
  const { title, description } = heading(trial);
  const { situation } = trial;
  const reason = situation?.reason ? plain(situation.reason) : t('pool-source.situation');
  const rolls = places.flatMap(({ roll }) => roll ?? []);
  const ending = isSettled ? endingOfGathered(audience, rolls) : null;
  return screen(
    {
      title,
      description: lines(
        dotted(description, !isContest && !trial.npc && t('group-difficulty', { difficulty: trial.difficulty })),
        situation && dotted(`${reason} ${signed(situation.dice)}`, isContest && names[0]),
      ),
      color: !ending || isContest ? 'purple' : ending === 'success' ? 'green' : 'red',
      fields: [
        ...places.map((place, at) => placeField(offer, place, names[at] ?? '')),
        ending ? verdictField(offer, ending, names) : oddsField(offer, names),
      ],
      footer: lines(
        rulesOf(trial),
        t(isContest ? 'group-rules.contest' : 'group-rules'),
        diceNote(offer.commitments, offer.isSecret),
      ),
    },
    buttons(
      ...(isSettled ? [offer.sceneId === null ? stepButton('home') : sceneButton(offer.sceneId)] : controls(offer)),
    ),
  );
}

function placeField({ trial, audience }: Offer, { pool, roll }: Place, name: string): APIEmbedField {
  const isContest = audience === 'contest';
  const mark = !roll ? EMOJI.waiting : isContest ? EMOJI.die : verdictMark(passes(roll));
  const successes = countSuccesses(roll?.faces ?? []);
  return {
    name: `${mark} ${name}`,
    value: lines(
      dotted(
        trial.isAnyTrait && t(`pool-trait.${pool.trait}`),
        t('group-pool', { dice: poolSize(pool) }),
        !isContest && t('group-chance', { chance: chanceText(poolChance(trial, pool)) }),
        roll &&
          (roll.opponent ? t('roll-tally', { successes, needed: roll.difficulty }) : t('group-score', { successes })),
      ),
      roll && diceLine(roll.faces),
    ),
  };
}

function oddsField({ audience, trial, places, expiresAtMs }: Offer, names: string[]): APIEmbedField {
  const name = t('group-odds');
  const expiry = t('group-odds.expiry', { when: fromNow(expiresAtMs) });
  const [first, second] = places.map(
    ({ pool, roll }): Side => (roll ? { score: countSuccesses(roll.faces) } : { dice: poolSize(pool) }),
  );
  if (audience === 'contest' && first && second) {
    const leads = [leadChance(first, second), leadChance(second, first)];
    const wins = leads.map((lead, at) => t('group-odds.wins', { name: names[at] ?? '', chance: chanceText(lead) }));
    const draw = t('group-odds.draw', { chance: chanceText(leads.reduce((left, lead) => left - lead, 1)) });
    return { name, value: lines(...wins, draw, expiry) };
  }
  const chances = places.map(({ pool, roll }) => (roll ? Number(passes(roll)) : poolChance(trial, pool)));
  const [needed, size] = [passesNeeded(places.length), places.length];
  const standing =
    audience === 'anyone'
      ? lines(
          size > 0 && t('group-tally', { passed: chances.filter(Boolean).length, size, needed }),
          t('group-odds.open'),
        )
      : t('group-odds.named', { needed, size, chance: chanceText(groupChance(chances, needed)) });
  return { name, value: lines(standing, expiry) };
}

function verdictField({ audience, trial, places }: Offer, ending: 'success' | 'failure' | 'draw', names: string[]) {
  if (ending === 'draw') return { name: `🤝 ${t('group-verdict.draw')}`, value: t('group-verdict.level') };
  const text = wordsOf(trial, trial[ending]);
  if (audience === 'contest') {
    const name = t('group-verdict.wins', { name: names[ending === 'success' ? 0 : 1] ?? '' });
    return { name: `${EMOJI.trophy} ${name}`, value: text ? plain(text) : t('group-verdict.higher') };
  }
  const passed = places.filter(({ roll }) => roll && passes(roll)).length;
  const tally = t('group-tally', { passed, size: places.length, needed: passesNeeded(places.length) });
  return {
    name: `${verdictMark(ending === 'success')} ${t(`group-verdict.${ending}`)}`,
    value: text ? plain(text) : tally,
  };
}

function controls({ id, audience, places }: Offer): (Button | false)[] {
  const hasBegun = places.some(({ roll }) => roll);
  return [
    button(t('offer-roll'), CHALLENGE['take-part']({ id }), { style: 'primary', emoji: EMOJI.die }),
    places.length > 0 &&
      button(t(audience === 'anyone' ? 'group-finish' : 'group-finish.rest'), CHALLENGE.finish({ id })),
    !hasBegun && button(t('offer-call-off'), CHALLENGE['call-off']({ id, playerId: '' })),
  ];
}
