export const CALL_WAYS = ['channel', 'direct', 'off'] as const;
export type CallWay = (typeof CALL_WAYS)[number];

/** A player's own settings, which hold in every server. */
export interface Preferences {
  calls: CallWay;
  /** Discord refused a direct message, so calls go to the channel until the player asks again. */
  isDirectRefused: boolean;
  /** Lone play is private. */
  quiet: boolean;
  /** The tag of a language; `null` follows the player's Discord. */
  language: string | null;
  /** The language that the player's Discord was last seen in, for messages that answer no interaction. */
  discordLanguage: string;
  /** An IANA name, in which the times that the player types are read. */
  timeZone: string | null;
}

export const DEFAULT_PREFERENCES: Preferences = {
  calls: 'channel',
  isDirectRefused: false,
  quiet: false,
  language: null,
  discordLanguage: 'en',
  timeZone: null,
};
