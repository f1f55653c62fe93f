import { expect, test } from 'vitest';
import { hashOf } from '../../scripts/fold-codes.ts';

const hashWith = (edit: (code: string, file: string) => string) =>
  hashOf('src/games/rqg/models.ts', 'models', [{ name: 'edit', enforce: 'pre', transform: edit }]);

test('a game’s cached folds outlast a change to screens, statecharts or comments, but not one to a fold', async () => {
  const today = await hashWith((code) => code);
  expect(await hashWith((code, file) => (/\/(ui|machines)\//.test(file) ? `${code}\nalert(1);` : code))).toBe(today);
  expect(await hashWith((code) => `// Reworded.\n${code}`)).toBe(today);
  const refolded = (code, file) =>
    file.endsWith('rqg/core/fold.ts') ? code.replace('earlier + 1', 'earlier + 2') : code;
  expect(await hashWith(refolded)).not.toBe(today);
});
