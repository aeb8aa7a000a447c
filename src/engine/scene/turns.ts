import { type Change, type Figure, lift, present } from './figure.js';

/** When the figure that held the turn has gone, it falls to the next. */
export function whoseTurn<F extends Figure>(cast: readonly F[], turnOf: number): F | undefined {
  const here = present(cast);
  return here.find(({ id }) => id >= turnOf) ?? here[0];
}

/** The fallen are passed over, unless nobody is standing. */
export function nextInTurn<F extends Figure>(cast: readonly F[], current: Figure): F | undefined {
  const standing = present(cast).filter(({ health }) => health > 0);
  const able = standing.length > 0 ? standing : present(cast);
  return able.find(({ id }) => id > current.id) ?? able[0];
}

export function closeRound(cast: readonly Figure[]): Change[] {
  return present(cast).flatMap((figure) => {
    for (const condition of figure.conditions) if (condition.rounds) condition.rounds--;
    return lift(figure, ({ rounds }) => rounds === 0);
  });
}
