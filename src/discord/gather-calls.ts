import { languageFor } from '../content/languages/installed.js';
import type { DueCall } from '../game/calls/outbox.js';
import { inLanguage } from '../language/say.js';
import { CALLS_A_MESSAGE, channelCallScreen, directCallScreen, type Summons } from '../views/calls.js';
import type { Screen } from '../views/screen.js';

/** Calls that go out in one message. */
export type Bundle = [DueCall, ...DueCall[]];

/** For each destination, as few messages as its readers' languages and Discord's limits allow. */
export function gatherCalls(due: DueCall[]): Bundle[][] {
  const byDestination = new Map<string, Bundle[]>();
  for (const one of due) {
    const key = JSON.stringify(one.to);
    const bundles = byDestination.get(key) ?? [];
    const roomy = bundles.find((bundle) => bundle[0].language === one.language && fits([...bundle, one]));
    if (roomy) roomy.push(one);
    else byDestination.set(key, [...bundles, [one]]);
  }
  return [...byDestination.values()];
}

export function bundleScreen(bundle: Bundle): Screen {
  const [{ to, language }] = bundle;
  const draw = 'playerId' in to ? directCallScreen : channelCallScreen;
  return inLanguage(languageFor(language), () => draw(summonsIn(bundle)));
}

function fits(bundle: DueCall[]): boolean {
  return bundle.length <= CALLS_A_MESSAGE.players && summonsIn(bundle).length <= CALLS_A_MESSAGE.sentences;
}

/** Players who are told the same thing share a sentence. */
function summonsIn(bundle: DueCall[]): Summons[] {
  const bySentence = new Map<string, Summons>();
  for (const { call, channelId, playerId } of bundle) {
    const key = JSON.stringify([call, channelId]);
    const playerIds = new Set(bySentence.get(key)?.playerIds).add(playerId);
    bySentence.set(key, { call, channelId, playerIds: [...playerIds] });
  }
  return [...bySentence.values()];
}
