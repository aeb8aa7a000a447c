export interface ServerSettings {
  /** Where the game may be played; anywhere when empty. */
  channelIds: string[];
  turnSeconds: number;
  wagers: boolean;
  seasonDays: number;
  pictures: boolean;
  /** The tag of the language of shared screens; `null` follows the server's language in Discord. */
  language: string | null;
  /** Everyone's lone play is private. */
  quiet: boolean;
  /** Where Discord has refused a call. None is sent there until the bot is seen to have the permissions. */
  mutedChannelIds: string[];
}

export const DEFAULT_SETTINGS: ServerSettings = {
  channelIds: [],
  turnSeconds: 60,
  wagers: true,
  seasonDays: 90,
  pictures: true,
  language: null,
  quiet: false,
  mutedChannelIds: [],
};

export const TURN_SECONDS = { min: 15, max: 3600 } as const;
export const SEASON_DAYS = { min: 7, max: 365 } as const;
export const MAX_CHANNELS = 25;
/** How long a server's data is kept after the bot is removed, so that inviting it back loses nothing. */
export const REMOVED_SERVER_DAYS = 14;
