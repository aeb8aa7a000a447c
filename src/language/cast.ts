import type { Figure } from '../engine/scene/figure.js';
import { toldApart } from './names.js';
import { nameOf } from './say.js';

export const FIGURE_MARK = 'figure:';

/** The figures of a scene under the names that tell them apart, and the ids that their suggestions have. */
export function namedCast<F extends Figure>(cast: readonly F[]): { id: string; name: string; member: F }[] {
  const names = toldApart(cast.map(({ kit, entryId = '', name }) => kit ?? { name: nameOf({ id: entryId, name }) }));
  return cast.map((member, at) => ({ id: `${FIGURE_MARK}${member.id}`, name: names[at] ?? member.name, member }));
}
