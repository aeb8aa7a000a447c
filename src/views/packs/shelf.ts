import { describeCounts, type PackSummary, SERVER_PACKS } from '../../engine/packs.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, controlId, menu, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { capitalised, fromNow, lines, plain } from '../text.js';

type File = NonNullable<Screen['files']>[number];

export const listButton = button('Packs', controlId('pack', 'list'), { emoji: '📚' });
export const templateButton = button('Template', controlId('pack', 'template'), { emoji: '📄' });

const EMPTY_SHELF =
  'This server has no packs yet. A pack adds your own monsters, events, challenges, characters, items and dungeons, and takes only a spreadsheet or a text editor. Start from a template, then send it with `/pack import`.';

/** `news` is plain text. */
export function shelfScreen(packs: PackSummary[], news?: string, file?: File): Screen {
  const choices = packs.map(({ id, name, counts }) => ({
    label: name,
    value: String(id),
    description: describeCounts(counts),
  }));
  const fields = packs.map(({ name, counts, importedAtMs, isSetAside }) => ({
    name: plain(name),
    value: lines(
      `${describeCounts(counts)} · imported ${fromNow(importedAtMs)}`,
      isSetAside &&
        `${EMOJI.warning} Not in play: it no longer fits the game. Export it and import it again to see why.`,
    ),
  }));
  const card = {
    title: "📚 This server's packs",
    description: lines(news && plain(news), packs.length === 0 && EMPTY_SHELF),
    fields,
    footer: `${packs.length} of ${SERVER_PACKS.count}. Importing a file under a pack's name replaces that pack.`,
  };
  return {
    ...screen(
      card,
      menu(controlId('pack', 'export'), 'Export a pack', choices),
      menu(controlId('pack', 'remove'), 'Remove a pack', choices),
      buttons(templateButton, stepButton('home')),
    ),
    files: file && [file],
  };
}

export function exportScreen(file: File): Screen {
  const description = `Edit ${plain(file.name)} and send it with \`/pack import\` to replace the pack, or import it in another server as it is.`;
  return { ...screen({ title: '📚 Your pack', description }, buttons(listButton)), files: [file] };
}

export function templateScreen(kind: string, kinds: string[], file: File): Screen {
  const description = lines(
    kind === 'adventure'
      ? 'A complete adventure, with a dungeon, its monsters, challenges, events, an item and a character. Open it in any text editor.'
      : `A sheet of ${kind}, one to a row. Open it in any spreadsheet, and save it as CSV.`,
    'Change what you like, then send it with `/pack import`. Anything wrong is listed with its line, and nothing is imported until all is right.',
  );
  const choices = kinds.map((one) => ({
    label: capitalised(one),
    value: one,
    description: one === 'adventure' ? 'YAML, with every kind of entry' : 'CSV, for a spreadsheet',
  }));
  return {
    ...screen(
      { title: `📄 Template: ${kind}`, description },
      menu(controlId('pack', 'template'), 'Another template', choices),
      buttons(listButton),
    ),
    files: [file],
  };
}
