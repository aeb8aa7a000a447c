import type { PGlite } from '@electric-sql/pglite';

function reversing<Scope extends Pick<PGlite, 'query'>>(scope: Scope): Scope {
  const ask = scope.query.bind(scope);
  async function query(text: string, ...rest) {
    const result = await ask(text, ...rest);
    if (!/\border by\b/i.test(text)) result.rows.reverse();
    return result;
  }
  return Object.assign(scope, { query });
}

/**
 * Rows that were asked for in no order mostly come as they were written, until the server reuses some space. Giving
 * them backwards shows up what relies on that.
 */
export function reverseUnorderedRows(client: PGlite): PGlite {
  const transaction = client.transaction.bind(client);
  client.transaction = (work) => transaction((tx) => work(reversing(tx)));
  return reversing(client);
}
