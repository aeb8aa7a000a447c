import type { LogEntry } from '../../engine/scene/entry.js';
import { sceneRecordOf } from '../../engine/scene/record.js';
import { LOG_LIFE_DAYS, type Scene } from '../../engine/scene/scene.js';
import { t } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { buttons, type Screen, screen } from '../screen.js';
import { dotted, lines, plain } from '../text.js';
import { titleOf } from './board.js';
import { changeLines, entryLines, type Voice, voiceFor } from './entries.js';
import { rollNumbers, sceneButton } from './parts.js';

const LINE_BREAK = '  \n';

/** Text that CommonMark and its usual extensions show as typed: no markup, HTML, entity, list or link. */
function inMarkdown(text: string): string {
  return text
    .replace(/[\\`*_{}[\]<>#|~&$@^=]|^[+:-]|(?<=^\d+)[.)]|[.:](?=\S)/gm, '\\$&')
    .replace(/(?<=[^\n])\n(?!\n)/g, LINE_BREAK);
}

function logText(scene: Scene, entries: LogEntry[]): string {
  const voice = voiceFor(scene.cast, inMarkdown);
  const dice = [t('scene-log.hash', { hash: scene.seedHash }), scene.seed && t('scene-log.seed', { seed: scene.seed })];
  const blocks = [
    `# ${inMarkdown(titleOf(scene))}`,
    inMarkdown(scene.setting),
    ...entries.map((entry) => blockOf(entry, voice)),
    '---',
    ...dice,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function blockOf(entry: LogEntry, voice: Voice): string {
  const { happening, firstRoll, rolls, isSecret } = entry;
  const [told, changes] = [entryLines(entry, voice), changeLines(happening, voice)];
  if (happening.kind === 'round') return [`## ${told.join('')}`, changes.join(LINE_BREAK)].join('\n\n').trim();
  const numbers = rollNumbers({ firstRoll, lastRoll: firstRoll + rolls.length - 1 });
  const note = dotted(rolls.length > 0 && t('scene-log.rolls', { numbers }), isSecret && t('scene-log.secret'));
  const block = [...told, ...changes, ...(note ? [`*(${note})*`] : [])].join(LINE_BREAK);
  return happening.kind === 'said' && happening.who !== 'master' ? block.replace(/^/gm, '> ') : block;
}

/** Once the scene has ended, the record of its dice comes with the log. */
export function logScreen(scene: Scene, entries: LogEntry[]): Screen {
  const { id, seed } = scene;
  const name = `dicehold-scene-${id}`;
  const files = [{ name: `${name}.md`, data: Buffer.from(logText(scene, entries)) }];
  if (seed)
    files.push({ name: `${name}.json`, data: Buffer.from(JSON.stringify(sceneRecordOf(scene, seed, entries))) });
  const card = screen(
    {
      title: `📜 ${plain(titleOf(scene))}`,
      description: seed
        ? lines(t('scene-log.ended', { days: LOG_LIFE_DAYS }), `\`dicehold verify ${name}.json --hash …\``)
        : t('scene-log'),
      color: 'purple',
    },
    buttons(seed ? stepButton('home') : sceneButton(id)),
  );
  return { ...card, files };
}
