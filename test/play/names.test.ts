import { expect, test } from 'vitest';
import { companionsOf } from '#engine/companions.ts';
import { goByName, renameCharacter, setRole } from '#games/common/character-commands.ts';
import { createCharacter } from '#play/create.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import { saying } from '#test/support/heroquest.ts';
import { seated, stored } from '#test/support/remote.ts';

const known = ({ world }) => companionsOf(world).map(({ name }) => name);

test('a character is unnamed until its player says otherwise, and can be again', async () => {
  const { hers, his, bo, catchUp } = await seated();
  expect([known(his), await stored(bo)]).toEqual([['Anna’s character'], expect.not.stringContaining('Vasara')]);
  await hers.play(goByName, { isNamed: true });
  await catchUp();
  expect([known(his), known(hers)]).toEqual([['Vasara'], ['Bo’s character']]);
  await hers.play(renameCharacter, {}, saying({ form: { name: 'Vasara the Bold' } }));
  await catchUp();
  expect(known(his)).toEqual(['Vasara the Bold']);
  await hers.play(goByName, { isNamed: false });
  await catchUp();
  expect(known(his)).toEqual(['Anna’s character']);
});

test('one that is brought or added by name is known by it once seated', async () => {
  const { anna, gamemaster, his, table, catchUp } = await seated();
  await anna.sharing.bring((await setUp(anna, {}, 'Hermit')).owner, table, true);
  await createCharacter(anna.library, { game: 'rqg', name: 'Squire', table, isNamed: true });
  const guide = await createCharacter(gamemaster.library, { game: 'rqg', name: 'Guide', table, isNamed: true });
  await catchUp();
  expect(known(his).sort()).toEqual(['Anna’s character 1', 'Guide', 'Hermit', 'Squire']);
  await gamemaster.stage(guide).play(setRole, { role: 'foe' });
  await catchUp();
  expect(known(his)).not.toContain('Guide');
});

test('leave to use a name at one table is no leave at the next', async () => {
  const { anna, bo, table, catchUp } = await seated();
  const hermit = await createCharacter(anna.library, { game: 'rqg', name: 'Hermit', isNamed: true });
  await anna.sharing.bring(hermit, table);
  await catchUp();
  expect(await stored(bo)).not.toContain('Hermit');
});

test('every phone has the party in the order that it came, from which colours are given', async () => {
  const { devices, table, villain } = await seated();
  const [first, ...others] = devices.map(({ library }) => [...library.tableOf(table).state.names.keys()]);
  expect([first[0], first.length, others]).toEqual([villain, 3, [first, first]]);
});
