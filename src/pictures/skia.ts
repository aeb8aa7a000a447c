import type { SKRSContext2D } from '@napi-rs/canvas';

// Read as the library loads. Listing the host's fonts up front costs about 10 MB, and we bring our own.
process.env.DISABLE_SYSTEM_FONTS_LOAD ??= '1';

export const { createCanvas, GlobalFonts, loadImage, Path2D } = await import('@napi-rs/canvas');

export type Context = SKRSContext2D;
