/** Stored in place of an erased player's names, since release 0.1.0. Screens translate it. */
export const FORGOTTEN_NAME = 'A stranger';

/** Whose names to change in a match's state. */
export interface Namesake {
  /** Seats whose every character is meant, retired ones too. */
  seats: number[];
  characterIds: number[];
}

type Node = Record<string, unknown>;
const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null;

/**
 * Changes characters' names wherever a state of any kind holds them, in place, and says whether it held any.
 * A name stands under a seat, in a kit, or loose in a reward or a line of the story.
 */
export function renameInState(state: unknown, who: Namesake, newName: string): boolean {
  const own: Node[] = [];
  const loose: Node[] = [];
  const othersNames = new Set<unknown>();
  const visit = (node: Node, isTheirsOutside: boolean | null): void => {
    // Abilities, items and rooms have names too, and an id beside them.
    if (typeof node.id === 'string' || node.kind === 'monster') return;
    const isTheirs = isTheirsOutside ?? ownerTest(node, who);
    if (typeof node.name === 'string') {
      if (isTheirs === false) othersNames.add(node.name);
      else (isTheirs && isCharacter(node) ? own : loose).push(node);
    }
    for (const inner of Object.values(node)) if (isNode(inner)) visit(inner, isTheirs);
  };
  if (isNode(state)) visit(state, null);

  // A kit's name may have an ending, such as a namesake's numeral, which a reward's leaves out.
  const oldNames = own.map(({ name }) => String(name));
  const isMention = ({ name }: Node) =>
    oldNames.some((old) => old === name || (old.startsWith(`${name} `) && !othersNames.has(name)));
  for (const node of [...loose.filter(isMention), ...own]) node.name = newName;
  return own.length > 0;
}

const isCharacter = (node: Node) => 'characterId' in node || 'seat' in node;

/** `null` for a node that belongs to no one fighter. */
function ownerTest(node: Node, { seats, characterIds }: Namesake): boolean | null {
  const { characterId } = isNode(node.kit) ? node.kit : node;
  if (characterId === undefined) return null;
  return characterIds.some((id) => id === characterId) || seats.some((seat) => seat === node.seat);
}
