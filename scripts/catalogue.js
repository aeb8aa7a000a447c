// Reads a language's Fluent files, for the type checker and the catalogue's tests.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, Visitor } from '@fluent/syntax';

class References extends Visitor {
  variables = new Set();
  messages = new Set();

  visitVariableReference({ id }) {
    this.variables.add(id.name);
  }

  visitMessageReference({ id, attribute }) {
    this.messages.add(attribute ? `${id.name}.${attribute.name}` : id.name);
  }
}

function referencesIn(patterns) {
  const references = new References();
  for (const pattern of patterns) references.visit(pattern);
  return references;
}

/** By name, the text of each Fluent file in a folder. */
export function fluentFiles(folder) {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.ftl')) : [];
  return new Map(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

export const readCatalogue = (folder) => parseCatalogue(fluentFiles(folder));

/** By key, each message's file, pattern, the values that it takes and the messages that it quotes. */
export function parseCatalogue(files) {
  const messages = new Map();
  const problems = [];
  for (const [file, source] of files) {
    const add = (key, pattern, patterns = [pattern]) => {
      if (messages.has(key)) problems.push(`${file}: ${key} is in ${messages.get(key).file} too`);
      const { variables, messages: quotes } = referencesIn(patterns);
      messages.set(key, { file, pattern, variables, quotes });
    };
    for (const entry of parse(source, { withSpans: false }).body) {
      if (entry.type === 'Junk') problems.push(`${file}: ${entry.annotations[0].message}, in ${entry.content.trim()}`);
      if (entry.type !== 'Message') continue;
      // With no text of its own, it stands for any of its attributes.
      add(entry.id.name, entry.value, entry.value ? [entry.value] : entry.attributes);
      for (const { id, value } of entry.attributes) add(`${entry.id.name}.${id.name}`, value);
    }
  }
  for (const [key, { file, variables, quotes }] of messages) {
    for (const quoted of quotes) {
      if (!messages.has(quoted)) problems.push(`${file}: ${key} quotes ${quoted}, which is not there`);
      for (const name of messages.get(quoted)?.variables ?? []) variables.add(name);
      for (const further of messages.get(quoted)?.quotes ?? []) quotes.add(further);
    }
  }
  return { messages, problems };
}
