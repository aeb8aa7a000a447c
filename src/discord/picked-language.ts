import { languageTags } from '../content/languages/installed.js';
import { Refusal } from '../game/refusal.js';
import { msg } from '../language/message.js';
import { AS_IN_DISCORD } from '../views/settings/languages.js';
import type { Press } from './request.js';

/** Reads a `languageMenu`. */
export function pickedLanguage({ value }: Press): string | null {
  if (value === AS_IN_DISCORD) return null;
  if (value !== null && languageTags().includes(value)) return value;
  throw new Refusal(msg('no-such-language'));
}
