import { defineConfig } from 'drizzle-kit';

export default defineConfig({
  dialect: 'postgresql',
  schema: './src/db/schema/index.ts',
  // The drift check generates into a copy.
  out: process.env.MIGRATIONS_DIR ?? './drizzle',
  casing: 'snake_case',
});
