import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { Inspector } from '../../src/playground/stand-in/rest.js';

/** Where Discord's docs and its OpenAPI description disagree, the docs prevail. */
function asTheSpecTypesIt(key: string, value) {
  if (key === 'default_member_permissions' && typeof value === 'string') return Number(value);
  if (key === 'attachments' && Array.isArray(value)) return value.map((it) => ({ ...it, id: String(it.id) }));
  return value;
}

function load(path: string): Inspector {
  const spec = JSON.parse(readFileSync(path, 'utf8'));
  const ajv = new Ajv2020({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  ajv.addSchema({ $id: 'discord', paths: spec.paths, components: spec.components });

  return (route, body) => {
    const [verb, template] = route.split(' ');
    const method = verb.toLowerCase();
    if (!spec.paths[template]?.[method]?.requestBody) return `OpenAPI: ${route} takes no body`;
    const steps = ['paths', template, method, 'requestBody', 'content', 'application/json', 'schema'];
    const validate = ajv.getSchema(
      `discord#/${steps.map((it) => encodeURIComponent(it.replaceAll('/', '~1'))).join('/')}`,
    );
    if (validate(JSON.parse(JSON.stringify(body), asTheSpecTypesIt))) return undefined;
    // A union reports every branch; the one that got deepest is nearly always the one that was meant.
    const deepest = validate.errors.toSorted((a, b) => b.instancePath.length - a.instancePath.length).slice(0, 3);
    return `OpenAPI: ${ajv.errorsText(deepest, { dataVar: 'body' })}`;
  };
}

let loaded: Inspector | undefined;

/** Checks bodies against Discord's OpenAPI description, if DISCORD_OPENAPI names a copy of it. */
export function openApiInspector(): Inspector | undefined {
  if (process.env.DISCORD_OPENAPI) loaded ??= load(process.env.DISCORD_OPENAPI);
  return loaded;
}
