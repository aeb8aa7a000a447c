import { z } from 'zod';
import { pack } from './schema/pack.js';

/** The text of `content/pack.schema.json`, with which editors complete and check a pack. */
export function editorSchema(): string {
  const schema = z.toJSONSchema(pack.extend({ $schema: z.string().optional() }), {
    io: 'input',
    target: 'draft-7',
    reused: 'ref',
    override({ jsonSchema }) {
      // The reader makes a missing id from the name.
      if (jsonSchema.required) jsonSchema.required = jsonSchema.required.filter((field) => field !== 'id');
    },
  });
  return `${JSON.stringify({ title: 'Dicehold content pack', ...schema }, null, 2)}\n`;
}
