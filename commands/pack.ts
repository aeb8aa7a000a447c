import {
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
  type SlashCommandStringOption,
} from 'discord.js';
import { download } from '../src/discord/attachments.js';
import { requireManager, restricted } from '../src/discord/authority.js';
import { navigate, type Reply, whisper } from '../src/discord/reply.js';
import type { CommandRequest, Press, Request } from '../src/discord/request.js';
import { suggestNames } from '../src/discord/suggestions.js';
import { describeCounts } from '../src/engine/packs.js';
import { importPack } from '../src/game/packs/import.js';
import {
  exportPack,
  listPacks,
  MAX_PACK_NAME_LENGTH,
  pickPack,
  removePack,
  TEMPLATES,
  templateFile,
} from '../src/game/packs/shelf.js';
import { Refusal } from '../src/game/refusal.js';
import { importedScreen, problemsScreen } from '../src/views/packs/import.js';
import { exportScreen, shelfScreen, templateScreen } from '../src/views/packs/shelf.js';

const whichPack = (option: SlashCommandStringOption) =>
  option.setName('name').setDescription('Which pack').setAutocomplete(true).setMaxLength(100);

export const pack = restricted(requireManager, {
  data: new SlashCommandBuilder()
    .setName('pack')
    .setDescription("Add this server's own monsters, events, challenges and dungeons")
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .setContexts(InteractionContextType.Guild)
    .addSubcommand((sub) =>
      sub
        .setName('import')
        .setDescription('Add a pack, or replace the one of the same name')
        .addAttachmentOption((option) =>
          option.setName('file').setDescription('YAML, JSON or CSV, up to 1 MB').setRequired(true),
        )
        .addStringOption((option) =>
          option
            .setName('name')
            .setDescription("The pack's name; the file's if left out")
            .setMaxLength(MAX_PACK_NAME_LENGTH),
        ),
    )
    .addSubcommand((sub) => sub.setName('export').setDescription('Get a pack as a file').addStringOption(whichPack))
    .addSubcommand((sub) => sub.setName('list').setDescription("List this server's packs"))
    .addSubcommand((sub) =>
      sub.setName('remove').setDescription('Remove a pack, and get it back as a file').addStringOption(whichPack),
    )
    .addSubcommand((sub) =>
      sub
        .setName('template')
        .setDescription('Get a file to start from')
        .addStringOption((option) =>
          option
            .setName('kind')
            .setDescription('A whole adventure (the default), or a sheet of one kind')
            .addChoices(Object.keys(TEMPLATES).map((name) => ({ name, value: name }))),
        ),
    )
    .toJSON(),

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
      return suggestNames(named, typed, ({ counts }) => describeCounts(counts));
    },
  },

  controls: {
    list: async (press) => whisper(shelfScreen(await listPacks(press.game, press.caller))),
    template: (press) => template(press, press.value),
    export: (press) => send(press, chosenId(press)),
    remove: (press) => remove(press, chosenId(press)),
  },
});

const chosenId = ({ value }: Press) => (Number.isSafeInteger(Number(value)) ? Number(value) : -1);

async function importAttachment({ game, caller, options, apiUrl }: CommandRequest): Promise<Reply> {
  const attachment = options.attachment('file');
  if (!attachment) throw new Refusal('Attach the pack as the file option. /pack template gives one to start from.');
  const file = { name: attachment.name, bytes: await download(attachment, apiUrl) };
  const result = await importPack(game, caller, file, options.text('name'));
  return whisper(result.isImported ? importedScreen(result) : problemsScreen(file.name, result.problems));
}

async function template(request: Request, kind: string | null): Promise<Reply> {
  const chosen = kind ?? 'adventure';
  const shown = templateScreen(chosen, Object.keys(TEMPLATES), await templateFile(chosen));
  // The button stands under a list of problems, which its reader still needs.
  return kind === null ? whisper(shown) : navigate(request, shown);
}

async function send({ game, caller }: Request, packId: number): Promise<Reply> {
  return whisper(exportScreen(await exportPack(game, caller, packId)));
}

async function remove({ game, caller }: Request, packId: number): Promise<Reply> {
  const file = await removePack(game, caller, packId);
  const news = `Removed. Matches under way keep what they began with. To bring the pack back, import ${file.name}, attached here.`;
  return whisper(shelfScreen(await listPacks(game, caller), news, file));
}
