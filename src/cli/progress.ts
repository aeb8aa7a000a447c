import type { OnProgress } from '../db/backup/format.js';

const REPORT_EVERY_MS = 1_000;

export const rowCount = (rows: number) => `${rows.toLocaleString('en-US')} ${rows === 1 ? 'row' : 'rows'}`;

/** Reports on standard error once a second, so a quick job says nothing. */
export function showProgress(doing: string, now = Date.now): OnProgress {
  let reportedAtMs = now();
  return (rowsDone, rowsInAll) => {
    if (now() - reportedAtMs < REPORT_EVERY_MS) return;
    reportedAtMs = now();
    console.error(`${doing}: ${Math.floor((100 * rowsDone) / rowsInAll)}% of ${rowCount(rowsInAll)}`);
  };
}
