import type { SKRSContext2D } from '@napi-rs/canvas';

// Read as the library loads. Indexing the host's fonts costs memory and makes pictures differ between hosts.
process.env.DISABLE_SYSTEM_FONTS_LOAD ??= '1';

export const { createCanvas, GlobalFonts, loadImage, Path2D } = await import('@napi-rs/canvas');

export type Context = SKRSContext2D;
