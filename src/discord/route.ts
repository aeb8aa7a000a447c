import { UnknownControl } from '../controls/declare.js';
import { NoCharacter, Refusal } from '../game/refusal.js';
import { msg } from '../language/message.js';
import { say } from '../language/say.js';
import { welcomeScreen } from '../views/character/welcome.js';
import { refusalScreen, wrongChannelScreen } from '../views/notices.js';
import { cut } from '../views/text.js';
import { navigate, OWNER_MARK, type Reply, whisper } from './reply.js';
import type { Command, CommandRequest, Press, Request, Suggestion } from './request.js';

const MAX_SUGGESTIONS = 25;

export function findCommand(commands: Command[], name: string | undefined): Command | undefined {
  return commands.find(({ data }) => data.name === name);
}

/** Throws a `Refusal` for whatever may not be done. */
export async function runCommand(request: CommandRequest, name: string): Promise<Reply> {
  const command = findCommand(request.commands, name);
  if (!command) throw new Refusal(msg('unknown-command'), 'help');
  return (await turnAway(request, command)) ?? command.execute(request);
}

/** The way to the game's channels, if the server keeps it to some and this is not one of them. */
async function turnAway({ game, caller, places }: Request, { worksAnywhere }: Command): Promise<Reply | null> {
  const { channelIds } = await game.settingsFor(caller.guildId);
  const isWelcome = worksAnywhere || channelIds.length === 0 || places.some((id) => channelIds.includes(id));
  return isWelcome ? null : whisper(wrongChannelScreen(channelIds));
}

export async function runControl(request: Request, customId: string, values: string[]): Promise<Reply> {
  const [id = '', ownerId] = customId.split(OWNER_MARK);
  if (ownerId !== undefined && ownerId !== request.user.id) {
    throw new Refusal(msg('not-your-buttons'), 'home');
  }
  const [commandName, controlName = '', ...args] = id.split(':');
  const command = findCommand(request.commands, commandName);
  const controls = command?.controls ?? {};
  const control = Object.hasOwn(controls, controlName) ? controls[controlName] : undefined;
  if (!command || !control) throw unknownControl();
  // A board plays on where it stands, but a private screen such as /help must not lead into the game from anywhere.
  const turnedAway = request.origin === 'private' && (await turnAway(request, command));
  if (turnedAway) return turnedAway;
  const press: Press = {
    customId: id,
    args,
    values,
    value: values[0] ?? null,
    // The same interaction then takes effect twice, so the second effect needs a receipt of its own.
    forward: (next) =>
      runControl(
        { ...request, caller: { ...request.caller, interactionId: `${request.caller.interactionId}+` } },
        next,
        [],
      ),
    ...request,
  };
  return control(press).catch((error: unknown) => {
    throw error instanceof UnknownControl ? unknownControl() : error;
  });
}

function unknownControl(): Refusal {
  return new Refusal(msg('unknown-control'), 'home');
}

export async function suggest(request: CommandRequest, name: string, option: string): Promise<Suggestion[]> {
  const complete = findCommand(request.commands, name)?.autocomplete?.[option];
  const suggestions = (await complete?.(request, request.options.text(option) ?? '')) ?? [];
  return suggestions.slice(0, MAX_SUGGESTIONS).map(({ name: label, value }) => ({ name: cut(label, 100), value }));
}

/** A newcomer who pressed a shared control, such as Join, chooses a class and then goes straight on with it. */
export function replyToRefusal(request: Request, refusal: Refusal, customId: string | null): Reply {
  if (!(refusal instanceof NoCharacter))
    return whisper(refusalScreen(typeof refusal.why === 'string' ? refusal.why : say(refusal.why), refusal.next));
  const pending = request.origin === 'public' && !customId?.includes(OWNER_MARK) ? customId : null;
  return navigate(request, welcomeScreen(request.game.catalog, request.user.id, pending));
}
