import { controlsOf, optional, text, whole } from './declare.js';

export const HELP = controlsOf('help', { open: {}, section: { section: text, page: optional(whole) }, topic: {} });
export const PRIVACY = controlsOf('privacy', { open: {}, export: {}, delete: {}, erase: { sinceMs: whole } });
