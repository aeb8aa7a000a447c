import { z } from 'zod';
import { Refusal } from '../refusal.js';

/** Discord counts code points, not UTF-16 units. */
export function lengthOf(value: string | null | undefined): number {
  return value ? value.length - (value.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0) : 0;
}

export function text(min: number, max: number, base = z.string()) {
  return base.refine(
    (value) => value.length >= min && (value.length <= max || lengthOf(value) <= max),
    `Must be between ${min} and ${max} in length.`,
  );
}

export function url(max: number, schemes = ['http', 'https']) {
  return text(1, max).refine(
    (value) => schemes.some((scheme) => value.startsWith(`${scheme}://`)) && URL.canParse(value),
    'Not a well formed URL.',
  );
}

export function allDifferent(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

/** The body as Discord would keep it, or error 50035 naming the first fault. */
export function check<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Refusal('invalidBody', { path: issue?.path ?? [], detail: issue?.message });
}
