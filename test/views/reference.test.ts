import { expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { usagesOf } from '../../src/views/help/topics.js';

test('the command reference says what the definitions say', async () => {
  const rows = commands
    .flatMap(({ data }) => usagesOf(data))
    .map(({ call, description, options }) => {
      const listed = options.map(
        (option) => `\`${option.name}\`${option.required ? '\\*' : ''}: ${option.description}`,
      );
      return `| \`${call}\` | ${description} | ${listed.join('<br>')} |`;
    });
  const page = [
    '# Commands',
    '',
    "Generated from the commands' definitions by `npx vitest run views/reference -u`. An option marked \\* is required.",
    '',
    '| Command | Does | Options |',
    '|---|---|---|',
    ...rows,
    '',
  ];
  await expect(page.join('\n')).toMatchFileSnapshot('../../docs/commands.md');
});
