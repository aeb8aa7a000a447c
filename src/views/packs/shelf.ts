import { PACK, PACK_PICK } from '../../controls/packs.js';
import { type PackSummary, SERVER_PACKS, TEMPLATE_KINDS, type TemplateKind } from '../../engine/packs.js';
import { packCounts } from '../../language/pack-counts.js';
import { say, t } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, menu, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { fromNow, lines, plain } from '../text.js';

export type File = NonNullable<Screen['files']>[number];

export const listButton = () => button(t('pack-shelf.button'), PACK.list(), { emoji: '📚' });
export const templateButton = () => button(t('pack-template.button'), PACK.template(), { emoji: '📄' });

/** `news` is plain text. */
export function shelfScreen(packs: PackSummary[], news?: string, file?: File): Screen {
  const choices = packs.map(({ id, name, counts }) => ({
    label: name,
    value: PACK_PICK({ packId: id }),
    description: say(packCounts(counts)),
  }));
  const fields = packs.map(({ name, counts, importedAtMs, isSetAside }) => ({
    name: plain(name),
    value: lines(
      t('pack-shelf.entry', { counts: packCounts(counts), when: fromNow(importedAtMs) }),
      isSetAside && `${EMOJI.warning} ${t('pack-shelf.set-aside')}`,
    ),
  }));
  const card = {
    title: `📚 ${t('pack-shelf')}`,
    description: lines(news && plain(news), packs.length === 0 && t('pack-shelf.empty')),
    fields,
    footer: t('pack-shelf.footer', { count: packs.length, limit: SERVER_PACKS.count }),
  };
  return {
    ...screen(
      card,
      menu(PACK.export(), t('pack-shelf.export'), choices),
      menu(PACK.remove(), t('pack-shelf.remove'), choices),
      buttons(templateButton(), stepButton('home')),
    ),
    files: file && [file],
  };
}

export function exportScreen(file: File): Screen {
  const card = { title: `📚 ${t('pack-exported.title')}`, description: t('pack-exported', { file: plain(file.name) }) };
  return { ...screen(card, buttons(listButton())), files: [file] };
}

export function templateScreen(chosen: TemplateKind, file: File): Screen {
  const kind = t(`pack-template-kind.${chosen}`);
  const description = lines(
    chosen === 'adventure' ? t('pack-template.adventure') : t('pack-template.sheet', { kind }),
    t('pack-template.next'),
  );
  const choices = TEMPLATE_KINDS.map((value) => ({
    label: t(`pack-template-label.${value}`),
    value,
    description: t(value === 'adventure' ? 'pack-template.yaml' : 'pack-template.csv'),
  }));
  return {
    ...screen(
      { title: `📄 ${t('pack-template', { kind })}`, description },
      menu(PACK.template(), t('pack-template.another'), choices),
      buttons(listButton()),
    ),
    files: [file],
  };
}
