import {
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
  type SlashCommandStringOption,
} from 'discord.js';
import { PACK, PACK_PICK } from '../src/controls/packs.js';
import { download } from '../src/discord/attachments.js';
import { requireManager, restricted } from '../src/discord/authority.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { navigate, type Reply, whisper } from '../src/discord/reply.js';
import type { CommandRequest, Press, Request } from '../src/discord/request.js';
import { suggestNames } from '../src/discord/suggestions.js';
import { TEMPLATE_KINDS } from '../src/engine/packs.js';
import { importPack } from '../src/game/packs/import.js';
import {
  exportPack,
  listPacks,
  MAX_PACK_NAME_LENGTH,
  pickPack,
  removePack,
  templateFile,
  templateNamed,
} from '../src/game/packs/shelf.js';
import { dropDraft, settleDraft } from '../src/game/packs/store.js';
import { Refusal } from '../src/game/refusal.js';
import { msg } from '../src/language/message.js';
import { packCounts } from '../src/language/pack-counts.js';
import { say, t } from '../src/language/say.js';
import { importedScreen, problemsScreen, replaceScreen } from '../src/views/packs/import.js';
import { exportScreen, shelfScreen, templateScreen } from '../src/views/packs/shelf.js';

const whichPack = (option: SlashCommandStringOption) =>
  option.setName('name').setDescription(t('command-pack.which')).setAutocomplete(true).setMaxLength(100);

export const pack = restricted(
  requireManager,
  defineCommand({
    define: () =>
      new SlashCommandBuilder()
        .setName('pack')
        .setDescription(t('command-pack'))
        .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
        .setContexts(InteractionContextType.Guild)
        .addSubcommand((sub) =>
          sub
            .setName('import')
            .setDescription(t('command-pack.import'))
            .addAttachmentOption((option) =>
              option.setName('file').setDescription(t('command-pack.import-file')).setRequired(true),
            )
            .addStringOption((option) =>
              option.setName('name').setDescription(t('command-pack.import-name')).setMaxLength(MAX_PACK_NAME_LENGTH),
            ),
        )
        .addSubcommand((sub) =>
          sub.setName('export').setDescription(t('command-pack.export')).addStringOption(whichPack),
        )
        .addSubcommand((sub) => sub.setName('list').setDescription(t('command-pack.list')))
        .addSubcommand((sub) =>
          sub.setName('remove').setDescription(t('command-pack.remove')).addStringOption(whichPack),
        )
        .addSubcommand((sub) =>
          sub
            .setName('template')
            .setDescription(t('command-pack.template'))
            .addStringOption((option) =>
              option
                .setName('kind')
                .setDescription(t('command-pack.template-kind'))
                .addChoices(TEMPLATE_KINDS.map((value) => ({ name: t(`pack-template-kind.${value}`), value }))),
            ),
        ),

    async execute(request) {
      const { game, caller, options } = request;
      if (options.subcommand === 'import') return importAttachment(request);
      if (options.subcommand === 'template') return template(request, options.text('kind'));
      const all = await listPacks(game, caller);
      const chosen = options.subcommand === 'list' ? undefined : pickPack(all, options.text('name'));
      if (!chosen) return whisper(shelfScreen(all));
      return options.subcommand === 'export' ? send(request, chosen.id) : remove(request, chosen.id);
    },

    autocomplete: {
      async name({ game, caller }, typed) {
        const named = (await listPacks(game, caller)).map(({ name, counts }) => ({ id: name, name, counts }));
        return suggestNames(named, typed, ({ counts }) => say(packCounts(counts)));
      },
    },

    controls: handle(PACK, {
      list: async (press) => whisper(shelfScreen(await listPacks(press.game, press.caller))),
      template: (press) => template(press, press.value),
      export: (press) => send(press, chosenId(press)),
      remove: (press) => remove(press, chosenId(press)),
      async settle(press, { draftId, way }) {
        const { game, caller } = press;
        if (way !== 'cancel') return navigate(press, importedScreen(await settleDraft(game, caller, draftId, way)));
        await dropDraft(game, caller, draftId);
        return navigate(press, shelfScreen(await listPacks(game, caller), t('pack-replace.cancelled')));
      },
    }),
  }),
);

const chosenId = ({ value }: Press) => PACK_PICK.read(value ?? '').packId;

async function importAttachment({ game, caller, options, apiUrl }: CommandRequest): Promise<Reply> {
  const attachment = options.attachment('file');
  if (!attachment) throw new Refusal(msg('pack-no-file'));
  const file = { name: attachment.name, bytes: await download(attachment, apiUrl) };
  const result = await importPack(game, caller, file, options.text('name'));
  if (result.kind === 'refused') return whisper(problemsScreen(file.name, result));
  return whisper(result.kind === 'question' ? replaceScreen(result) : importedScreen(result));
}

async function template(request: Request, kind: string | null): Promise<Reply> {
  const chosen = templateNamed(kind ?? 'adventure');
  const shown = templateScreen(chosen, await templateFile(chosen));
  // The button stands under a list of problems, which its reader still needs.
  return kind === null ? whisper(shown) : navigate(request, shown);
}

async function send({ game, caller }: Request, packId: number): Promise<Reply> {
  return whisper(exportScreen(await exportPack(game, caller, packId)));
}

async function remove({ game, caller }: Request, packId: number): Promise<Reply> {
  const file = await removePack(game, caller, packId);
  const news = t('pack-shelf.removed', { file: file.name });
  return whisper(shelfScreen(await listPacks(game, caller), news, file));
}
