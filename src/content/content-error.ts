/** Content that cannot be played. The message lists every problem, ready to print. */
export class ContentError extends Error {
  override name = 'ContentError';
}
