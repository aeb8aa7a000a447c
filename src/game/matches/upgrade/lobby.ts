import type { Destination, Lobby } from '../../../engine/matches/lobby.js';
import { idFor } from './entries.js';

const WORDED_DESTINATION = /^(\S+) (.+?)(?:, for levels (\d+) to (\d+))?$/;

export function upgradeLobby(old: Lobby): Lobby {
  const members = old.members.map((member) => ({ ...member, classId: idFor(member.className) }));
  return { ...old, members, destination: destinationOf(old) };
}

function destinationOf({ plan, destination }: Lobby): Destination | null {
  const id = plan.kind === 'quest' ? plan.dungeonId : plan.kind === 'fight' ? plan.monsterId : null;
  const [, emoji = '', name = '', from, to] = WORDED_DESTINATION.exec(String(destination)) ?? [];
  return id === null ? null : { id, name, emoji, ...(from && { levels: [Number(from), Number(to)] }) };
}
