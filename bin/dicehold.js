#!/usr/bin/env node
import { existsSync } from 'node:fs';

const entry = new URL('../dist/src/cli/main.js', import.meta.url);
if (!existsSync(entry)) {
  console.error('Dicehold is not built yet: run "npm run build" in its folder.');
  process.exit(1);
}

// The reader of our output may go first, as `head` or npm does. That must not cut a clean stop short.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

const { main } = await import(entry.href);
const code = await main(process.argv.slice(2));
// Exits once the output has drained, whatever sockets or timers a failed start left behind.
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
process.exit(code);
