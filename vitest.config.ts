import { defineConfig } from 'vitest/config';

/** The tests in every other folder run a second time, on a PostgreSQL server. */
const WITHOUT_DATABASE = ['content', 'controls', 'engine', 'language', 'pictures', 'playground', 'views'];

// `npm test` needs no server or browser. The other suites are chosen with --mode.
// A *.process.ts file starts real processes: on the embedded database with the installs, and again on a server.
const SUITES: Record<string, string[]> = {
  test: ['test/**/*.test.ts'],
  simulations: ['test/**/*.simulation.ts'],
  postgres: [`test/!(${WITHOUT_DATABASE.join('|')})/**/*.test.ts`, 'test/**/*.{postgres,process}.ts'],
  browser: ['test/**/*.browser.ts'],
  install: ['test/**/*.{install,process}.ts'],
};

export default defineConfig(({ mode }) => ({
  test: {
    include: SUITES[mode],
    // Files share their worker's modules: loading discord.js and compiling PGlite for each would take most of the run.
    isolate: false,
    maxWorkers: '100%',
    experimental: { fsModuleCache: true },
    // These only catch hangs; speed is the benchmarks' business.
    testTimeout: mode === 'simulations' ? 900_000 : 180_000,
    hookTimeout: mode === 'simulations' ? 900_000 : 180_000,
  },
}));
