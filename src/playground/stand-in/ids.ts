import { createHash, randomInt } from 'node:crypto';

const DISCORD_EPOCH_MS = 1_420_070_400_000;
/** Divisible by every shard count up to 10, and by 12 and 16. */
const SHARD_CYCLE = 5040n;

/** Rising snowflakes. The random offset keeps two stand-ins on one frozen clock from issuing the same ids. */
export function snowflakes(now: () => number): () => string {
  const offset = BigInt(randomInt(2 ** 22));
  let last = 0n;
  return () => {
    const fromClock = (BigInt(Math.max(1, Math.floor(now()) - DISCORD_EPOCH_MS)) << 22n) + offset;
    last = fromClock > last ? fromClock : last + 1n;
    return String(last);
  };
}

/** An id that depends on the name alone, so that a player is the same player after a restart. */
export function stableId(name: string, shard = 0): string {
  const hash = createHash('sha256').update(name).digest();
  const time = (10_000_000n + BigInt(hash.readUIntBE(0, 3))) * SHARD_CYCLE + BigInt(shard);
  return String((time << 22n) + BigInt(hash.readUIntBE(3, 3) >> 2));
}

export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId ? Number((BigInt(guildId) >> 22n) % BigInt(shardCount)) : 0;
}
