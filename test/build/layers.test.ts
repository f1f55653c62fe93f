import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const { imports: aliases } = JSON.parse(readFileSync('package.json', 'utf8'));
const files = ['src', 'machines']
  .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => `${root}/${name}`))
  .filter((name) => /\.tsx?$/.test(name));

function resolve(from: string, name: string): string {
  if (name.startsWith('.')) return posix.join(posix.dirname(from), name);
  const alias = `${name.split('/')[0]}/*`;
  return alias in aliases ? posix.normalize(aliases[alias].replace('*', name.slice(alias.length - 1))) : name;
}

const imports = files.flatMap((from) =>
  [...readFileSync(from, 'utf8').matchAll(/(?:from |import\(?\s*)'([^'\n]+)'/g)].map(([, name]) => [
    from,
    resolve(from, name),
  ]),
);

/** `machines` is a layer like those under `src`. */
const foldersOf = (file: string): string[] =>
  file
    .replace(/^src\//, '')
    .split('/')
    .slice(0, -1);

/** Where two files' paths part. The files that lie directly in a folder count as one more folder there. */
function siblings(from: string, to: string): string[] {
  const [ours, theirs] = [foldersOf(from), foldersOf(to)];
  const depth = [...ours, ''].findIndex((name, index) => name !== (theirs[index] ?? ''));
  return depth < 0 ? [] : [ours, theirs].map((names) => [...names, '*'].slice(0, depth + 1).join('/'));
}

test('no folders import each other, at any depth, directly or through others', () => {
  const edges = imports
    .filter(([, to]) => files.includes(to))
    .flatMap(([from, to]) => {
      const [importer, imported] = siblings(from, to);
      return importer ? { importer, imported, why: `${from} → ${to}` } : [];
    });
  expect(edges.length).toBeGreaterThan(1000);
  let left = edges;
  for (let before = 0; before !== left.length; ) {
    before = left.length;
    const [importers, imported] = ['importer', 'imported'].map((end) => new Set(left.map((edge) => edge[end])));
    left = left.filter((edge) => importers.has(edge.imported) && imported.has(edge.importer));
  }
  expect([...new Map(left.map(({ importer, imported, why }) => [`${importer} ${imported}`, why])).values()]).toEqual(
    [],
  );
});

test.each([
  ['dice and the log know no game', /^src\/(dice|log)\//, /^(machines|src\/(?!dice|log))/],
  [
    'rules are pure',
    /^(machines|src\/(dice|engine|games|packs))\//,
    /^(solid-js|dexie|node:|src\/(?!dice|engine|games|packs|log\/types))/,
  ],
  ['only screens use Solid', /^(?!src\/ui\/)/, /solid/],
  ['the core of RuneQuest knows none of its add-ons', /\/rqg\/core\//, /\/rqg\/(?!core\/)/],
  [
    'nothing but a game’s screens names a game',
    /^src\/(?!games|samples|server|ui\/games)/,
    /^(machines|src\/games)\/(?!common|registry)/,
  ],
  ['screens build no events', /^src\/ui\//, /(\/fold|play\/drafts)\.ts$/],
])('%s', (_, importer, forbidden) => {
  expect(
    imports.filter(([from, to]) => importer.test(from) && forbidden.test(to)).map((pair) => pair.join(' → ')),
  ).toEqual([]);
});

test('no screen spells out an event', () => {
  const screens = files.filter((name) => name.startsWith('src/ui/'));
  expect(
    screens.filter((name) => /(?<!Extract<\w+, \{ )type: '[a-z]+\.[a-z-]+'/.test(readFileSync(name, 'utf8'))),
  ).toEqual([]);
});
