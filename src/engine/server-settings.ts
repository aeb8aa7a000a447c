export interface ServerSettings {
  /** Where the game may be played; anywhere when empty. */
  channelIds: string[];
  turnSeconds: number;
  wagers: boolean;
  seasonDays: number;
  pictures: boolean;
}

export const DEFAULT_SETTINGS: ServerSettings = {
  channelIds: [],
  turnSeconds: 60,
  wagers: true,
  seasonDays: 90,
  pictures: true,
};
