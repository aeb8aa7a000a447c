import { UnknownControl } from '../controls/declare.js';
import { NoCharacter, Refusal } from '../game/refusal.js';
import { msg } from '../language/message.js';
import { say } from '../language/say.js';
import { welcomeScreen } from '../views/character/welcome.js';
import { refusalScreen } from '../views/notices.js';
import { turnAway } from './home-channels.js';
import { labelled, withValues } from './labels.js';
import { quietened } from './quiet.js';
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
  const turnedAway = !command.worksAnywhere && (await turnAway(request));
  return turnedAway || quietened(request, await command.execute(await withValues(command, request)));
}

export async function runControl(request: Request, customId: string, values: string[]): Promise<Reply> {
  const [id = '', ownerId] = customId.split(OWNER_MARK);
  if (ownerId !== undefined && ownerId !== request.user.id) {
    throw new Refusal(msg('not-your-buttons'), 'home');
  }
  const [commandName, controlName = ''] = id.split(':');
  const command = findCommand(request.commands, commandName);
  const controls = command?.controls ?? {};
  const control = Object.hasOwn(controls, controlName) ? controls[controlName] : undefined;
  if (!command || !control) throw unknownControl();
  // A board plays on where it stands, but a private screen such as /help must not lead into the game from anywhere.
  const turnedAway = request.origin === 'private' && !command.worksAnywhere && (await turnAway(request));
  if (turnedAway) return turnedAway;
  const press: Press = {
    ...request,
    customId: id,
    values,
    value: values[0] ?? null,
    // The same interaction then takes effect twice, so the second effect needs a receipt of its own.
    forward: (next) =>
      runControl(
        { ...request, caller: { ...request.caller, interactionId: `${request.caller.interactionId}+` } },
        next,
        [],
      ),
  };
  const reply = await control(press).catch((error: unknown) => {
    throw error instanceof UnknownControl ? unknownControl() : error;
  });
  return quietened(request, reply);
}

function unknownControl(): Refusal {
  return new Refusal(msg('unknown-control'), 'home');
}

export async function suggest(request: CommandRequest, name: string, option: string): Promise<Suggestion[]> {
  const command = findCommand(request.commands, name);
  const complete = command?.autocomplete?.[option];
  if (!complete) return [];
  const suggestions = await complete(await withValues(command, request), request.options.text(option) ?? '');
  return labelled(suggestions.slice(0, MAX_SUGGESTIONS));
}

/** A newcomer who pressed a shared control, such as Join, chooses a class and then goes straight on with it. */
export function replyToRefusal(request: Request, refusal: Refusal, customId: string | null): Reply {
  if (!(refusal instanceof NoCharacter)) return whisper(refusalScreen(say(refusal.why), refusal.next));
  const pending = request.origin === 'public' && !customId?.includes(OWNER_MARK) ? customId : null;
  return navigate(request, welcomeScreen(request.game.catalog, request.user.id, pending));
}
