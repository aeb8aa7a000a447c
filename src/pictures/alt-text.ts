import { series } from '../language/message.js';
import { t } from '../language/say.js';
import type { Figure } from './picture.js';
import { currentRound, type Pairing } from './reading.js';
import type { BracketSketch, MapSketch, Sketch } from './sketch.js';

/** Discord's limit on an attachment's description. */
const LONGEST_ALT = 1024;

/** What the picture shows, in words, the most important first in case the end is cut. */
export function altText(sketch: Sketch): string {
  const text = sentences(sketch)
    .filter(Boolean)
    .map((text) => (/\p{Sentence_Terminal}$/u.test(text) ? text : t('picture-sentence', { text })))
    .join(' ');
  if (text.length <= LONGEST_ALT) return text;
  return `${text.slice(0, LONGEST_ALT - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

function sentences(sketch: Sketch): string[] {
  switch (sketch.kind) {
    case 'card':
      return [
        t('picture-card', { figure: figures([sketch.figure]) }),
        sketch.bars.map(({ label, value, max }) => t('picture-card.bar', { label, value, max })).join(', '),
        sketch.stats.map(({ label, value }) => t('picture-card.stat', { label, value })).join(', '),
      ];
    case 'scene':
      return [sketch.title, t('picture-scene', { left: figures(sketch.left), right: figures(sketch.right) })];
    case 'dice':
      return [
        sketch.title,
        ...sketch.rows.map(({ label, faces, tally }) =>
          t('picture-roll', { label, faces: series(faces), successes: tally }),
        ),
        sketch.verdict,
      ];
    case 'raid':
      return [t('picture-raid', { figure: figures([sketch.figure]), health: sketch.health.label })];
    case 'map':
      return mapSentences(sketch);
    case 'bracket':
      return bracketSentences(sketch);
  }
}

function figures(side: Figure[]) {
  return series(side.map(({ name, caption }) => (caption ? t('picture-figure', { name, caption }) : name)));
}

function mapSentences({ title, rooms }: MapSketch): string[] {
  const lists = (['here', 'next', 'visited'] as const).map((state) => {
    const labels = rooms.filter((room) => room.state === state).map((room) => room.label);
    return labels.length > 0 ? t(`picture-map.${state}`, { rooms: series(labels) }) : '';
  });
  return [t('picture-map', { title }), ...lists];
}

function bracketSentences(sketch: BracketSketch): string[] {
  const played = sketch.rounds
    .slice(0, currentRound(sketch) + 1)
    .map((round, index) =>
      t('picture-bracket.round', { round: sketch.roundNames[index] ?? '', pairings: round.map(result).join('; ') }),
    );
  return [t('picture-bracket', { title: sketch.title }), sketch.acclaim ?? '', ...played.reverse()];
}

function result({ names, winner }: Pairing): string {
  const [first, second] = winner === 1 ? [names[1], names[0]] : names;
  if (first !== null && second !== null) {
    return winner === null
      ? t('picture-bracket.open', { first, second })
      : t('picture-bracket.won', { winner: first, loser: second });
  }
  const name = first ?? second;
  if (name === null) return t('picture-bracket.unknown');
  return t(winner === null ? 'picture-bracket.waits' : 'picture-bracket.bye', { name });
}
