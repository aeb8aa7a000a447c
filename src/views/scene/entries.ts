import { countSuccesses } from '../../engine/challenge/roll.js';
import type { Happening, LogEntry, Who } from '../../engine/scene/entry.js';
import type { Change, Condition, Figure } from '../../engine/scene/figure.js';
import { namedCast } from '../../language/cast.js';
import { nameOf, t } from '../../language/say.js';
import { diceLine, verdictMark } from '../challenge/roll.js';
import { thrownLines } from '../notation.js';
import { EMOJI } from '../style.js';
import { dotted } from '../text.js';

/** How a log is put into words: in a message or in a file, each of which escapes players' text in its own way. */
export interface Voice {
  escaped(text: string): string;
  /** Escaped. */
  nameFor(who: Who): string;
}

export function voiceFor(cast: Figure[], escaped: Voice['escaped']): Voice {
  const names = new Map(namedCast(cast).map(({ member, name }) => [member.id, name]));
  const nameFor = (who: Who) =>
    typeof who === 'number' ? escaped(names.get(who) ?? t('scene-who.stranger')) : t(`scene-who.${who}`);
  return { escaped, nameFor };
}

export function conditionText({ id = '', name, rounds }: Condition, escaped: Voice['escaped']): string {
  const condition = escaped(nameOf({ id, name }));
  return rounds ? t('scene-condition-lasting', { condition, rounds }) : condition;
}

export function changeLines(happening: Happening, voice: Voice): string[] {
  return 'changes' in happening ? happening.changes.map((change) => changeLine(change, voice)) : [];
}

function changeLine(change: Change, { nameFor, escaped }: Voice): string {
  const name = nameFor(change.who);
  if ('condition' in change) {
    return `🏷️ ${t(`scene-condition.${change.kind}`, { name, condition: conditionText(change.condition, escaped) })}`;
  }
  const { kind, amount, health, max } = change;
  const mark = health === 0 ? EMOJI.fallen : kind === 'hurt' ? '💔' : '💚';
  return `${mark} ${t(`scene-change.${kind}`, { name, amount, health, max })}`;
}

/** What an entry says, without its changes. A speech is its speaker's name and then its words. */
export function entryLines({ happening, words, ending }: LogEntry, { nameFor, escaped }: Voice): string[] {
  switch (happening.kind) {
    case 'title':
    case 'ruled':
      return [];
    case 'handed-over':
    case 'ended':
      return [t(`scene-entry.${happening.kind}`)];
    case 'round':
      return [t('scene-round', { round: happening.round })];
    case 'said': {
      const said = words === null ? t('scene-entry.erased') : escaped(words);
      return happening.who === 'master' ? [said] : [`**${nameFor(happening.who)}**`, said];
    }
    case 'defended':
      return happening.changes.length > 0 ? [] : [t('scene-deed.defended', { name: nameFor(happening.who) })];
    case 'entered':
    case 'left':
    case 'attacked':
    case 'rested':
      return [t(`scene-deed.${happening.kind}`, { name: nameFor(happening.who) })];
    case 'used':
      return [t('scene-used', { name: nameFor(happening.who), ability: escaped(nameOf(happening.ability)) })];
    case 'rolled': {
      const { who, thrown } = happening;
      const lead = dotted(`${EMOJI.die} ${t('roll-own', { name: nameFor(who) })}`, words && escaped(words));
      return [lead, ...thrownLines(thrown), `**${t('notation-total', { total: String(thrown.total) })}**`];
    }
    case 'checked': {
      const { who, trait, faces, needed, isPushed } = happening;
      const successes = countSuccesses(faces);
      const values = { name: nameFor(who), trait: t(`trait.${trait}`) };
      const lead = `${EMOJI.die} ${t(isPushed ? 'scene-check.pushed' : 'scene-check', values)}`;
      if (needed === null) return [lead, diceLine(faces), t('group-score', { successes })];
      return [lead, diceLine(faces), `${verdictMark(successes >= needed)} ${t('roll-tally', { successes, needed })}`];
    }
    case 'fight': {
      const sides = { party: happening.party.map(nameFor), foes: happening.foes.map((foe) => escaped(nameOf(foe))) };
      const fight = `${EMOJI.attack} ${t('scene-fight', { ...sides, match: String(happening.matchId) })}`;
      return ending ? [fight, `**${t(`fight-ending.${ending}`)}**`] : [fight];
    }
  }
}
