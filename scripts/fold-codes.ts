import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';

const ENTRY = '\0fold';

/** A hash of all the code that one export needs. It is shaken and minified first, so that comments count for nothing. */
export async function hashOf(file: string, name: string, plugins: readonly Plugin[] = []): Promise<string> {
  const entry: Plugin = {
    name: 'fold-entry',
    resolveId: (id) => (id === ENTRY ? id : undefined),
    load: (id) =>
      id === ENTRY ? `import { ${name} } from ${JSON.stringify(resolve(file))}; keep(${name});` : undefined,
  };
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [entry, ...plugins],
    build: { write: false, modulePreload: false, reportCompressedSize: false, rolldownOptions: { input: ENTRY } },
  })) as Rolldown.RolldownOutput;
  return createHash('sha256').update(output[0].code).digest('hex').slice(0, 16);
}

/** What names the code behind each cached row. An update that changes none of it keeps every phone's cache. */
export async function foldCodes(): Promise<Record<string, string>> {
  const games = readdirSync('src/games').filter((game) => existsSync(`src/games/${game}/models.ts`));
  const [archive, thread, ...folds] = await Promise.all([
    hashOf('src/play/archive.ts', 'Archive'),
    hashOf('src/log/thread.ts', 'Thread'),
    ...games.map((game) => hashOf(`src/games/${game}/models.ts`, 'models')),
  ]);
  return { volumes: archive + thread, ...Object.fromEntries(games.map((game, index) => [game, folds[index]])) };
}
