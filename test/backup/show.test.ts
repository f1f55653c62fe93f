import { expect, test } from 'vitest';
import { backUp } from '#backup/write.ts';
import { createCharacter } from '#play/create.ts';
import { skeinShow } from '#test/support/command.ts';
import { edit } from '#test/support/edit.ts';
import { dexieStore, openPhone } from '#test/support/phone.ts';

/** Five commits: a table, Éowa, her new rating, another table and Mara. */
async function backup(): Promise<string> {
  let now = 0;
  const { library, store } = await openPhone(dexieStore(() => ++now));
  const air = (to: number) => [{ type: 'rqg.rating-set', ability: 'Air', kind: 'rune', to }];
  const id = await createCharacter(library, { game: 'rqg', name: 'Éowa', events: air(60) });
  await edit(library, id, air(75), 'Air');
  await createCharacter(library, { game: 'fate', name: 'Mara' });
  return (await backUp(store)).parts[0];
}

test('show replays every character of a backup', async () => {
  const { stdout } = await skeinShow(await backup());
  expect(stdout).toMatch(/^Éowa\n.*Runes: Air 75%.*\nMara\n.*Corruption clock: 0 of 4/s);
});

test('show replays a backup up to its Nth commit', async () => {
  const { stdout } = await skeinShow(await backup(), '--json', '--at', '2');
  expect(JSON.parse(stdout)).toMatchObject([{ name: 'Éowa', game: 'rqg', runes: { Air: 60 } }]);
});

test('show refuses a damaged backup', async () => {
  const damaged = (await backup()).replace('"to":75', '"to":95');
  expect(await skeinShow(damaged)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining('damaged') });
});
