import type { Database } from '../../src/db/database.js';
import { shareOf } from '../../src/engine/quest/pay.js';
import { rowsOf } from './witness.js';

const RESUME = /^descent:resume/;

export const DESCENT_ERRANDS = [
  { weight: 12, line: '/descent party:false' },
  { weight: 8, line: '/descent party:true' },
  { weight: 6, line: '/descent', path: [/^descent:weekly/, /^descent:(start|gather)/] },
  { weight: 40, line: '/descent', path: [RESUME, /^descent:take/] },
  { weight: 25, line: '/descent', path: [RESUME, /^descent:bank:/, /^descent:banked/] },
];

/** A run's floors come in order and once each, and gold is banked only from a landing that its character stopped at. */
export async function descentProblems(db: Database, endings): Promise<string[]> {
  const problems: string[] = [];
  const depths = new Map();
  const shares = new Map();
  for (const { id, state } of endings.filter(({ state }) => state.descent)) {
    const { runId, number } = state.descent;
    if (number !== (depths.get(runId) ?? 0) + 1) problems.push(`Match ${id} was floor ${number}, out of turn`);
    depths.set(runId, state.members.some(({ ending }) => ending === 'victory') ? number : Number.NaN);
    for (const member of state.members) {
      const { characterId } = member.kit;
      shares.set(`${runId} ${characterId}`, member.ending === 'victory' && `${characterId} ${shareOf(state, member)}`);
    }
  }
  const owed = [...shares.values()];
  for (const entry of await rowsOf(db, "select character_id, amount from witness.entries where reason = 'descent'")) {
    const at = owed.indexOf(`${entry.character_id} ${entry.amount}`);
    if (at < 0) problems.push(`Character ${entry.character_id} banked ${entry.amount} gold that no landing held`);
    else owed.splice(at, 1);
  }
  return problems;
}
