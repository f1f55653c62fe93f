import { describe, expect, test } from 'vitest';
import { forgetCharacter } from '#backup/scope.ts';
import { fright } from '#machines/rqg/chaos/fright.ts';
import { manifestation } from '#machines/rqg/chaos/manifestation.ts';
import { createCharacter } from '#play/create.ts';
import { latestRun } from '#play/undo.ts';
import { branch } from '#replay/branch.ts';
import { chronicleOf } from '#replay/chronicle.ts';
import { textOf } from '#replay/chronicle-text.ts';
import { episodesOf } from '#replay/episodes.ts';
import { titleOf } from '#replay/titles.ts';
import { Stage } from '#test/scenarios/runner/stage.ts';
import { move, undoRun } from '#test/support/edit.ts';
import { openPhone } from '#test/support/phone.ts';
import { adventurer, companion } from '#test/support/rqg.ts';

// Histories that cross from one table to another, or lose a companion.

const note = (stage, text) => stage.edit({ type: 'character.noted', text });
const moveTo = (stage, table) => move(stage.phone.library, stage.owner, table);
const elsewhere = async ({ phone }, name) =>
  new Stage(phone, await createCharacter(phone.library, { game: 'rqg', name }));
const undoLatest = ({ phone: { library }, owner }) => undoRun(library, owner, latestRun(library, owner));

test('undoing a change of table in a what-if leads to a copy of the old table', async () => {
  const stage = await adventurer();
  const [{ library }, home] = [stage.phone, stage.world.sheet.table];
  await moveTo(stage, (await elsewhere(stage, 'Host')).world.sheet.table);
  const whatIf = new Stage(
    stage.phone,
    await branch(library, stage.owner, library.character(stage.owner).entries.length, 'If'),
  );
  await undoLatest(whatIf);
  expect([whatIf.world.sheet.table === home, whatIf.world.table.name]).toEqual([false, 'RuneQuest table (what if)']);
});

test('a change of table is not undone on a phone that lacks the old table', async () => {
  const stage = await adventurer();
  const home = stage.world.sheet.table;
  await moveTo(stage, (await elsewhere(stage, 'Host')).world.sheet.table);
  await stage.phone.library.forget([home]);
  expect(latestRun(stage.phone.library, stage.owner)).toBeUndefined();
});

test('a table’s chronicle has everyone for just as long as they sat there', async () => {
  const stage = await adventurer();
  const [archived, leaver, newcomer] = [
    await companion(stage, {}, 'Old'),
    await companion(stage, {}, 'Gone'),
    await elsewhere(stage, 'New'),
  ];
  const [here, there] = [stage, newcomer].map(({ world }) => world.sheet.table);
  await note(newcomer, 'away before');
  await note(archived, 'here, archived');
  await archived.edit({ type: 'character.archived', archived: true });
  await note(leaver, 'here, departed');
  await moveTo(leaver, there);
  await note(leaver, 'away after');
  await moveTo(newcomer, here);
  await note(newcomer, 'here, arrived');
  const notes = (await chronicleOf(stage.phone.library, here, { withSecrets: true })).blocks.filter(
    ({ kind }) => kind === 'note',
  );
  expect(notes.map(({ text }) => text)).toEqual(['here, archived', 'here, departed', 'here, arrived']);
});

test('the chronicle that is shared is plain text, with nothing escaped', async () => {
  const stage = await adventurer();
  await note(stage, '1. Kill *all* the broos & go home');
  const text = textOf(await chronicleOf(stage.phone.library, stage.owner));
  expect([text.includes('“1. Kill *all* the broos & go home”'), /[\\#]/.test(text)]).toEqual([true, false]);
});

describe('a companion who has shaken another', () => {
  async function shaken() {
    const tainted = await adventurer({ chaos: 20, manifestations: ['d20'] });
    const witness = await companion(tainted);
    await note(witness, 'Earlier');
    await tainted.layOut({ d20: [7] }).play(manifestation, { manifestation: 'given 0' });
    return { tainted, witness, library: tainted.phone.library };
  }

  test('is named in their history, and the Chaos is not', async () => {
    const { witness, library } = await shaken();
    expect(titleOf(library, episodesOf(library.character(witness.owner)).at(-1))).toBe('From Adventurer');
  });

  test('does not block their Undo by being forgotten', async () => {
    const { tainted, witness, library } = await shaken();
    await forgetCharacter(library, tainted.owner);
    await undoLatest(witness);
    expect(witness.world.sheet.effects.size).toBe(0);
    await undoLatest(witness);
    expect(textOf(await chronicleOf(library, witness.owner))).not.toContain('Earlier');
  });
});

test('a parked run is found to rest on the companion in it, and on no bystander', async () => {
  const stage = await adventurer({ chaos: 50 });
  const [resister, bystander] = [await companion(stage, { passions: { Honor: 60 } }), await companion(stage)];
  const { runner, library, store } = stage.phone;
  await runner.answer(await runner.start(stage.owner, fright, {}), {
    prompt: 'sides',
    values: { [resister.owner]: 'Honor', [bystander.owner]: '(absent)' },
  });
  expect([resister, bystander].map(({ owner }) => runner.restingOn(owner, [fright]).length)).toEqual([1, 0]);
  await forgetCharacter(library, bystander.owner);
  expect((await openPhone(store)).runner.parked(stage.owner)).toMatchObject([{ status: 'waiting' }]);
});
