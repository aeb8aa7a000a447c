// What a translator needs, as `npm run language`.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseCatalogue } from './catalogue.js';
import { englishFiles, stamp, translationProblems } from './translations.js';

const USAGE = `Usage: npm run language -- ACTION FOLDER
  write   writes out the English, content included, leaving alone the files that are there
  check   lists what is missing, extra, or out of date
  stamp   records that the folder is a translation of today's English`;

const ACTIONS = {
  write(folder) {
    for (const [name, text] of englishFiles()) {
      const path = join(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      if (!existsSync(path)) writeFileSync(path, text);
    }
  },
  check(folder) {
    const problems = translationProblems(folder, parseCatalogue(englishFiles()));
    console.log(problems.join('\n') || 'No problems.');
    process.exitCode = problems.length > 0 ? 1 : 0;
  },
  stamp: (folder) => stamp(folder, parseCatalogue(englishFiles())),
};

const [action = '', folder] = process.argv.slice(2);
if (Object.hasOwn(ACTIONS, action) && folder && (action === 'write' || existsSync(folder))) ACTIONS[action](folder);
else {
  console.error(USAGE);
  process.exitCode = 2;
}
