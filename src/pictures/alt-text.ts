import type { BracketPicture, Figure, MapPicture, Picture } from './picture.js';
import { championOf, countSuccesses, currentRound, type Pairing, roundName } from './reading.js';

/** Discord's limit on an attachment's description. */
const LONGEST_ALT = 1024;

/** What the picture shows, in words, the most important first in case the end is cut. */
export function altText(picture: Picture): string {
  const text = sentences(picture)
    .filter(Boolean)
    .map((sentence) => (/[.!?]$/.test(sentence) ? sentence : `${sentence}.`))
    .join(' ');
  if (text.length <= LONGEST_ALT) return text;
  return `${text.slice(0, LONGEST_ALT - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

function sentences(picture: Picture): string[] {
  switch (picture.kind) {
    case 'card':
      return [
        `Character card of ${figures([picture.figure])}`,
        picture.bars.map(({ label, value, max }) => `${label} ${value} of ${max}`).join(', '),
        picture.stats.map(({ label, value }) => `${label} ${value}`).join(', '),
      ];
    case 'scene':
      return [picture.title, `${figures(picture.left)} against ${figures(picture.right)}`];
    case 'dice':
      return [
        picture.title,
        ...picture.rows.map(({ label, faces }) => `${label}: ${faces.join(', ')} (${countSuccesses(faces)})`),
        picture.verdict,
      ];
    case 'map':
      return mapSentences(picture);
    case 'bracket':
      return bracketSentences(picture);
  }
}

function figures(side: Figure[]): string {
  return side.map(({ name, caption }) => (caption ? `${name} (${caption})` : name)).join(', ');
}

function mapSentences({ title, rooms }: MapPicture): string[] {
  const list = (lead: string, state: MapPicture['rooms'][number]['state']) => {
    const labels = rooms.filter((room) => room.state === state).map((room) => room.label);
    return labels.length > 0 ? `${lead}: ${labels.join(', ')}` : '';
  };
  return [`Map of ${title}`, list('You are here', 'here'), list('Next', 'next'), list('Visited', 'visited')];
}

function bracketSentences(picture: BracketPicture): string[] {
  const champion = championOf(picture);
  const played = picture.rounds.slice(0, currentRound(picture) + 1).reverse();
  return [
    `Bracket of ${picture.title}`,
    champion === null ? '' : `Champion: ${champion}`,
    ...played.map((round) => `${roundName(round)}: ${round.map(result).join('; ')}`),
  ];
}

function result({ names, winner }: Pairing): string {
  const [first, second] = winner === 1 ? [names[1], names[0]] : names;
  if (first === null || second === null) {
    const alone = first ?? second;
    return alone === null ? 'to be decided' : `${alone} ${winner === null ? 'waits' : 'has a bye'}`;
  }
  return `${first} ${winner === null ? 'against' : 'beat'} ${second}`;
}
