import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // These only catch hangs; speed is the benchmarks' business.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
