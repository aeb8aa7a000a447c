import { bigint, timestamp } from 'drizzle-orm/pg-core';

export const moment = () => timestamp({ withTimezone: true });
export const rowId = () => bigint({ mode: 'number' });
export const identity = () => rowId().primaryKey().generatedByDefaultAsIdentity();
