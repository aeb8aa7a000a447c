import { searchKey } from '../../engine/character/names.js';
import { strike } from '../../engine/scene/act.js';
import { MAX_SPEECH } from '../../engine/scene/entry.js';
import {
  type Change,
  heal,
  hurt,
  isSameCondition,
  lift,
  MAX_CONDITION_ROUNDS,
  MAX_CONDITIONS,
  mark,
  present,
} from '../../engine/scene/figure.js';
import type { CastMember, Scene } from '../../engine/scene/scene.js';
import { msg } from '../../language/message.js';
import { t } from '../../language/say.js';
import { whollyNamed } from '../../language/search.js';
import { checkedName } from '../characters/creation.js';
import { MAX_TABLE_HIT } from '../characters/table-play.js';
import type { Caller, Game } from '../game.js';
import { Refusal, requireBetween } from '../refusal.js';
import { checkedText } from '../typed-text.js';
import { figureNamed, requireFigure, requireMaster, runs } from './roles.js';
import { changeScene, type Told } from './sitting.js';
import type { Where } from './store.js';

/** As a target, every player's character. */
export const WHOLE_PARTY = ':party';

export type Ruling = { target: string } & (
  | { kind: 'damage'; amount: number; isExact: boolean }
  | { kind: 'heal'; amount: number | null }
  | { kind: 'condition'; name: string; rounds: number | null }
);

export function rule(game: Game, caller: Caller, where: Where, ruling: Ruling): Promise<Told> {
  return changeScene(game, caller, where, (sitting) => {
    requireMaster(sitting.scene, caller);
    const changes = changesBy(game, ruling, targetsNamed(sitting.scene, ruling.target));
    // The last change is of the condition that was named, after any that it pushed out.
    const last = changes.at(-1);
    const isMadeUp = last && 'condition' in last && !last.condition.id;
    const madeUp = isMadeUp ? { authorId: caller.userId, words: last.condition.name } : undefined;
    sitting.note({ kind: 'ruled', who: 'master', changes }, madeUp);
  });
}

function targetsNamed(scene: Scene, typed: string): CastMember[] {
  if (typed !== WHOLE_PARTY && searchKey(typed) !== searchKey(t('scene-whole-party')))
    return [figureNamed(scene, typed)];
  const party = present(scene.cast).filter(({ kit }) => kit);
  if (party.length === 0) throw new Refusal(msg('scene-nobody-here'), 'scene');
  return party;
}

function changesBy({ catalog }: Game, ruling: Ruling, targets: CastMember[]): Change[] {
  if (ruling.kind !== 'condition') {
    const amount = requireBetween(msg('move-the-amount'), ruling.amount ?? MAX_TABLE_HIT, 1, MAX_TABLE_HIT);
    return targets.map((target) => (ruling.kind === 'heal' ? heal : ruling.isExact ? hurt : strike)(target, amount));
  }
  const [status] = whollyNamed(catalog.statuses, ruling.name);
  const rounds =
    ruling.rounds === null
      ? undefined
      : requireBetween(msg('text-name.rounds'), ruling.rounds, 1, MAX_CONDITION_ROUNDS);
  const condition = { id: status?.id, name: status?.name ?? checkedName(ruling.name), rounds };
  const has = ({ conditions }: CastMember) => conditions.some((held) => isSameCondition(held, condition));
  if (rounds === undefined && targets.every(has)) {
    return targets.flatMap((target) => lift(target, (held) => isSameCondition(held, condition)));
  }
  const full = targets.find((target) => !has(target) && target.conditions.length >= MAX_CONDITIONS);
  if (full) throw new Refusal(msg('scene-too-many-conditions', { name: full.name, most: MAX_CONDITIONS }), 'scene');
  return targets.flatMap((target) => mark(target, { ...condition }));
}

/** A player speaks as their own character. The game master narrates, or speaks as anyone who has no other player. */
export function speakerFor(scene: Scene, caller: Caller, typed: string | null): CastMember | null {
  if (typed === null) return scene.masterId === caller.userId ? null : requireFigure(scene, caller);
  const speaker = figureNamed(scene, typed);
  if (speaker.kit ? speaker.playerId === caller.userId : runs(scene, caller.userId)) return speaker;
  throw new Refusal(msg('scene-not-your-voice', { name: speaker.name }), 'scene');
}

export function speak(game: Game, caller: Caller, where: Where, as: string | null, typed: string | null) {
  const words = checkedText(msg('text-name.speech'), typed, MAX_SPEECH, true);
  if (!words) throw new Refusal(msg('scene-nothing-said'), 'scene');
  return changeScene(game, caller, where, (sitting) => {
    const who = speakerFor(sitting.scene, caller, as)?.id ?? 'master';
    sitting.note({ kind: 'said', who }, { authorId: caller.userId, words });
  });
}
