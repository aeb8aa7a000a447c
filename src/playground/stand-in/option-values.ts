import { Blocked } from './blocked.js';
import { type CommandOption, OptionType } from './command-line.js';
import type { Files, Upload } from './files.js';
import { attachmentPayload, channelPayload, memberPayload, rolePayloads, userPayload } from './payloads.js';
import { lengthOf } from './rules/check.js';
import { MAX_FILE_BYTES } from './rules/message.js';
import type { Guild, World } from './world.js';

/** What a user may give for an option: text as typed, a plain value, a user or a file. */
export type OptionValue = string | number | boolean | { id: string } | Upload;

export function checkLength(name: string, value: string, min?: number | null, max?: number | null): void {
  if (lengthOf(value) < (min ?? 0)) throw new Blocked(`${name} takes at least ${min} characters.`);
  if (lengthOf(value) > (max ?? 6000)) throw new Blocked(`${name} takes at most ${max ?? 6000} characters.`);
}

function plainValue(option: CommandOption, text: string, isForced: boolean): string | number | boolean {
  const { name, type, choices, min_value, max_value } = option;
  const matches = (it: string | number) => String(it).toLowerCase() === text.toLowerCase();
  const choice = choices?.find((it) => matches(it.value)) ?? choices?.find((it) => matches(it.name));
  if (choice) return choice.value;
  if (choices?.length && !isForced)
    throw new Blocked(`${name} takes one of: ${choices.map((it) => it.value).join(', ')}.`);
  if (type === OptionType.string) {
    if (!isForced) checkLength(name, text, option.min_length, option.max_length);
    return text;
  }
  if (type === OptionType.boolean) {
    if (!matches('true') && !matches('false')) throw new Blocked(`${name} takes true or false.`);
    return matches('true');
  }
  if (type !== OptionType.integer && type !== OptionType.number) {
    throw new Blocked(`The stand-in does not model options of type ${type}.`);
  }
  const number = Number(text);
  if (type === OptionType.integer && !Number.isSafeInteger(number)) throw new Blocked(`${name} takes a whole number.`);
  if (!Number.isFinite(number)) throw new Blocked(`${name} takes a number.`);
  if (!isForced && number < (min_value ?? -Infinity)) throw new Blocked(`${name} must be at least ${min_value}.`);
  if (!isForced && number > (max_value ?? Infinity)) throw new Blocked(`${name} must be at most ${max_value}.`);
  return number;
}

/** Turns what a user gave into wire values, gathering the users and files that Discord sends beside them. */
export class OptionValues {
  readonly resolved: Partial<
    Record<'users' | 'members' | 'roles' | 'channels' | 'attachments', Record<string, object>>
  > = {};

  constructor(
    private readonly needs: { world: World; files: Files },
    private readonly guild: Guild | undefined,
  ) {}

  read(option: CommandOption, given: OptionValue, isForced: boolean): string | number | boolean {
    const isFile = typeof given === 'object' && 'data' in given;
    if (option.type === OptionType.attachment) {
      if (!isFile) throw new Blocked(`${option.name} takes a file.`);
      return this.file(given);
    }
    if (isFile) throw new Blocked(`${option.name} does not take a file.`);
    const text = typeof given === 'object' ? given.id : String(given);
    if (option.type === OptionType.role) return this.role(text);
    if (option.type === OptionType.channel) return this.channel(text);
    return option.type === OptionType.user ? this.user(text) : plainValue(option, text, isForced);
  }

  user(reference: string): string {
    const user = this.needs.world.findUser(reference);
    if (!user) throw new Blocked(`There is nobody called ${reference}.`);
    this.resolved.users = { ...this.resolved.users, [user.id]: userPayload(user) };
    if (this.guild && (this.guild.grants.has(user.id) || user === this.needs.world.bot)) {
      this.resolved.members = { ...this.resolved.members, [user.id]: memberPayload(this.guild, user) };
    }
    return user.id;
  }

  /** By id, name or `@name`. */
  private role(reference: string): string {
    const role = (this.guild ? rolePayloads(this.guild) : []).find(({ id, name }) =>
      [id, name, `@${name}`].includes(reference),
    );
    if (!role) throw new Blocked(`There is no role called ${reference}.`);
    this.resolved.roles = { ...this.resolved.roles, [role.id]: role };
    return role.id;
  }

  /** By id, name or `#name`. */
  private channel(reference: string): string {
    const channel = this.guild?.channels.find(
      ({ id, name, isDeleted }) => !isDeleted && [id, name, `#${name}`].includes(reference),
    );
    if (!channel) throw new Blocked(`There is no channel called ${reference}.`);
    this.resolved.channels = { ...this.resolved.channels, [channel.id]: channelPayload(channel, this.needs.world.bot) };
    return channel.id;
  }

  private file(upload: Upload): string {
    if (Buffer.byteLength(upload.data) > MAX_FILE_BYTES) throw new Blocked('A file can be at most 10 MiB.');
    const attachment = this.needs.files.add(upload);
    this.resolved.attachments = { ...this.resolved.attachments, [attachment.id]: attachmentPayload(attachment) };
    return attachment.id;
  }
}
