import { statfsSync } from 'node:fs';
import { DatabaseSetupError } from './errors.js';

const LOW_DISK_BYTES = 200e6;

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;

export function lowDiskWarning(folder: string): string | undefined {
  const free = freeBytes(folder);
  if (free >= LOW_DISK_BYTES) return undefined;
  return `The disk that holds ${folder} has ${megabytes(free)} left. The bot stops when it is full.`;
}

/** By its words, because the embedded database reports some failures only to its log. */
export function isDiskFull(complaint: string): boolean {
  return /no space left|quota exceeded|\bENOSPC\b|\bEDQUOT\b/i.test(complaint);
}

export function explainFullDisk(folder: string): DatabaseSetupError {
  return new DatabaseSetupError(
    `The disk that holds ${folder} is full. Nothing is lost: free some space outside that folder, and start again.`,
  );
}
