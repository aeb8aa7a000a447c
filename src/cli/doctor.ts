import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { type APIApplication, type APIGatewayBotInfo, Routes } from 'discord.js';
import { addLanguages, languageFor, languageTags } from '../content/languages/installed.js';
import { loadCatalog } from '../content/load.js';
import { hasEmbeddedDatabase, openDatabase } from '../db/connect.js';
import { lowDiskWarning } from '../db/disk.js';
import { DatabaseInUseError, driverMessage } from '../db/errors.js';
import { pendingMigrations } from '../db/migrate.js';
import { requireFitServer } from '../db/server-fitness.js';
import { createApi } from '../discord/api.js';
import { inviteLink } from '../discord/invite.js';
import { auditBooks } from '../game/books.js';
import { explainLogin } from '../host/discord-failure.js';
import { HostError } from '../host/host-error.js';
import { secretHider } from '../host/log.js';
import { loadSettings, MISSING_PRIVACY_URL, MISSING_TOKEN, type Settings } from '../host/settings.js';
import { explainToOperator } from './explain.js';

const PROBLEMS_SHOWN = 20;

interface Finding {
  verdict: 'ok' | 'note' | 'FAIL';
  topic: string;
  text: string;
}

const about = (topic: string) => (verdict: Finding['verdict'], text: string) => ({ verdict, topic, text });
const [databaseIs, booksAre, tokenIs] = [about('database'), about('books'), about('token')];
const [settingsAre, packsAre, languagesAre] = [about('settings'), about('packs'), about('languages')];

function reasonFor(error: unknown): string {
  return explainToOperator(error) ?? driverMessage(error);
}

/** The folder, or the nearest above it that exists, in which a start would create it. */
function writableFolder(dataDir: string): string {
  let folder = dataDir;
  while (!existsSync(folder)) folder = dirname(folder);
  if (!statSync(folder).isDirectory()) throw new HostError(`${folder} is not a folder: choose another DATA_DIR.`);
  accessSync(folder, constants.W_OK);
  return folder;
}

function* examinePacks({ packsDir }: Settings): Generator<Finding> {
  if (!packsDir) return;
  loadCatalog(packsDir);
  yield packsAre('ok', `Those in ${packsDir} load.`);
}

function* examineLanguages({ languagesDir }: Settings): Generator<Finding> {
  if (!languagesDir) return;
  addLanguages(languagesDir);
  yield languagesAre(
    'ok',
    `${languageTags()
      .map((tag) => languageFor(tag).tag)
      .join(', ')}.`,
  );
}

/** It only looks: it creates no database and applies no migration. */
async function* examineDatabase({ database, dataDir }: Settings): AsyncGenerator<Finding> {
  const lowDisk = !database.url && lowDiskWarning(writableFolder(dataDir));
  if (lowDisk) yield databaseIs('note', lowDisk);
  if (!database.url && !hasEmbeddedDatabase(dataDir)) {
    yield databaseIs('note', `There is none yet; the first start creates one in ${dataDir}.`);
    return;
  }
  const { db, kind, isPooled, close } = await openDatabase(database, { patient: true, migrate: false });
  try {
    if (kind === 'server') await requireFitServer(db);
    const pending = await pendingMigrations(db);
    const answers = isPooled ? 'PostgreSQL answers, through a pooler.' : 'PostgreSQL answers.';
    yield databaseIs('ok', kind === 'server' ? answers : `The embedded database in ${dataDir} opens.`);
    if (pending.length > 0) {
      yield booksAre('note', 'Not checked until the next start has brought the tables up to date.');
      return;
    }
    const problems = await auditBooks(db);
    if (problems.length === 0) yield booksAre('ok', 'The gold adds up.');
    yield* problems.slice(0, PROBLEMS_SHOWN).map((problem) => booksAre('FAIL', problem));
    if (problems.length > PROBLEMS_SHOWN) yield booksAre('FAIL', `And ${problems.length - PROBLEMS_SHOWN} more.`);
  } finally {
    await close();
  }
}

/** It asks over REST alone, so it uses up none of the day's logins and does not disturb a running bot. */
async function* examineToken({ token, apiUrl, production, shards }: Settings): AsyncGenerator<Finding> {
  if (!token) {
    if (production) throw new HostError(MISSING_TOKEN);
    yield tokenIs('note', 'DISCORD_TOKEN is not set, so "dicehold start" opens the playground.');
    return;
  }
  const rest = createApi(apiUrl, token).asBot;
  const ask = <Answer>(route: `/${string}`) =>
    rest.get(route).catch((error: unknown) => Promise.reject(explainLogin(error, apiUrl))) as Promise<Answer>;

  const gateway = await ask<APIGatewayBotInfo>(Routes.gatewayBot());
  const { remaining, total } = gateway.session_start_limit;
  const needed = shards?.ids.length ?? gateway.shards;
  yield tokenIs(
    remaining < needed ? 'FAIL' : 'ok',
    `Discord accepts it; ${remaining} of today's ${total} logins are left.`,
  );
  if (shards && shards.count < gateway.shards)
    yield tokenIs('note', `Discord recommends SHARD_COUNT=${gateway.shards}.`);

  const application = await ask<APIApplication>(Routes.currentApplication());
  yield application.interactions_endpoint_url
    ? tokenIs('FAIL', 'Commands go to the Interactions Endpoint URL, not to the bot: clear it in the Developer Portal.')
    : tokenIs('ok', `Invite link: ${inviteLink(application.id)}`);
}

const PARTS = [
  [examinePacks, packsAre],
  [examineLanguages, languagesAre],
  [examineDatabase, databaseIs],
  [examineToken, tokenIs],
] as const;

async function* examine(): AsyncGenerator<Finding> {
  let settings: Settings;
  try {
    settings = loadSettings();
  } catch (error) {
    yield settingsAre('FAIL', reasonFor(error));
    return;
  }
  yield settingsAre('ok', 'All are valid.');
  if (settings.token && !settings.links.privacy) yield settingsAre('note', MISSING_PRIVACY_URL);
  for (const [examinePart, partIs] of PARTS) {
    try {
      yield* examinePart(settings);
    } catch (error) {
      yield error instanceof DatabaseInUseError
        ? partIs('note', 'A running bot has it open; stop the bot to have the books checked.')
        : partIs('FAIL', reasonFor(error));
    }
  }
}

export async function run(args: string[]): Promise<number> {
  parseArgs({ args });
  const hideSecrets = secretHider({});
  let failed = false;
  for await (const { verdict, topic, text } of examine()) {
    console.log(`${verdict.padEnd(6)}${topic.padEnd(10)}${hideSecrets(text)}`);
    failed ||= verdict === 'FAIL';
  }
  return failed ? 1 : 0;
}
