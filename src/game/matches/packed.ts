import { promisify } from 'node:util';
import { brotliCompress, brotliDecompressSync, constants } from 'node:zlib';
import type { Lineup, StoredState } from '../../db/schema/matches.js';
import type { Step } from '../../engine/matches/match.js';

/** The highest setting saves little more, and takes some fifty times as long. */
const QUALITY = 5;

/** All that is bulky about a finished match, in the format that its row names. */
interface Contents {
  state: StoredState;
  lineup: Lineup;
  steps: Step[];
}

/** The columns of a match that is packed. */
export async function packedColumns(contents: Contents) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: QUALITY };
  const packed = await promisify(brotliCompress)(JSON.stringify(contents), { params });
  return { packed, state: {}, lineup: { kits: [], statuses: [] } };
}

export function unpack(packed: Uint8Array): Contents {
  return JSON.parse(brotliDecompressSync(packed).toString());
}
