import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readBackup } from '#backup/read.ts';
import { replayed } from '#backup/restore.ts';
import { forgetCharacter, threadsFor } from '#backup/scope.ts';
import { characterModel } from '#engine/character.ts';
import { companionsOf } from '#engine/companions.ts';
import { notesIn } from '#engine/notebook.ts';
import { ownNotes, rewordingOf, shareNote } from '#games/common/note-commands.ts';
import { endAftereffect } from '#games/tombpunk/narrator-commands.ts';
import { compel } from '#machines/fate/compel.ts';
import { games } from '#machines/registry.ts';
import { manifestation } from '#machines/rqg/chaos/manifestation.ts';
import { notebooksAt, openNotebook } from '#play/notebooks.ts';
import { conflictsOf, resolveConflict } from '#play/resolution.ts';
import { notesOf } from '#replay/notes.ts';
import * as fate from '#test/scenarios/runner/games/fate.ts';
import * as tombpunk from '#test/scenarios/runner/games/tombpunk.ts';
import { Stage } from '#test/scenarios/runner/stage.ts';
import { Device, gather, quiet } from '#test/support/device.ts';
import { undoRun } from '#test/support/edit.ts';
import { jot, notesOn, onNote } from '#test/support/notes.ts';
import { copyOf, MemoryStore, openPhone } from '#test/support/phone.ts';
import { answer, stored } from '#test/support/remote.ts';
import { adventurer } from '#test/support/rqg.ts';

describe.each(['owner', 'tableId'])('a note in the thread of a world’s %s', (whose) => {
  async function noted(open = false) {
    const { phone, world } = await adventurer();
    await jot(phone, world[whose], 'The ford is watched.', open);
    return { phone, thread: world[whose] };
  }

  test('is reworded, kept open, closed, reopened and removed, and each can be undone', async () => {
    const { phone, thread } = await noted();
    for (const [name, values, after] of [
      ['reword', { text: 'Broos watch it.' }, ['Broos watch it.']],
      ['open', undefined, ['open: Broos watch it.']],
      ['close', { outcome: 'Slain.' }, ['closed: Broos watch it.']],
      ['open', undefined, ['open: Broos watch it.']],
      ['remove', undefined, []],
    ]) {
      const before = notesOn(phone, thread);
      await undoRun(phone.library, thread, await onNote(phone, thread, name, 0, values));
      expect(notesOn(phone, thread)).toEqual(before);
      await onNote(phone, thread, name, 0, values);
      expect(notesOn(phone, thread)).toEqual(after);
    }
  });

  test('keeps both wordings that two phones gave it, until one is picked', async () => {
    const { phone, thread } = await noted();
    const other = await copyOf(phone);
    await onNote(phone, thread, 'reword', 0, { text: 'By broos.' });
    await onNote(other, thread, 'reword', 0, { text: 'By trolls.' });
    await phone.library.merge(other.store.commits);
    expect(notesOn(phone, thread)[0].split('\n').sort()).toEqual(['By broos.', 'By trolls.']);
    const [conflict] = conflictsOf(phone.library, thread);
    await resolveConflict(
      phone.library,
      conflict,
      conflict.sides.find(([{ events }]) => events[0].to === 'By broos.'),
    );
    expect(notesOn(phone, thread)).toEqual(['By trolls.']);
  });

  test('is closed on one phone and reworded on another with no conflict', async () => {
    const { phone, thread } = await noted(true);
    const other = await copyOf(phone);
    await onNote(phone, thread, 'close', 0, {});
    await onNote(other, thread, 'reword', 0, { text: 'By trolls.' });
    await phone.library.merge(other.store.commits);
    expect([notesOn(phone, thread), conflictsOf(phone.library, thread)]).toEqual([['closed: By trolls.'], []]);
  });
});

test('what is typed over a note that has meanwhile been removed is not lost', async () => {
  const stage = await adventurer();
  const { phone, owner } = stage;
  await jot(phone, owner, 'Old');
  const form = await phone.runner.start(owner, ownNotes.reword, rewordingOf(notesOf(phone.library, owner)[0]));
  await onNote(phone, owner, 'remove', 0);
  await answer(stage, form, { values: { text: 'New' } });
  expect(notesOn(phone, owner)).toEqual(['New']);
});

test('a note that two phones give to the table is there once', async () => {
  const { phone, owner, world } = await adventurer();
  const id = await jot(phone, owner, 'For all.');
  const other = await copyOf(phone);
  for (const each of [phone, other]) await new Stage(each, owner).play(shareNote, { id });
  await phone.library.merge(other.store.commits);
  expect([notesOn(phone, owner), notesOn(phone, world.tableId)]).toEqual([[], ['For all.']]);
});

test('journal notes from before are notes like any other, even two that read alike', async () => {
  const stage = await adventurer();
  for (const text of ['Rain.', 'Rain.', 'Sun.']) await stage.edit({ type: 'character.noted', text });
  await onNote(stage.phone, stage.owner, 'remove', 0);
  await onNote(stage.phone, stage.owner, 'reword', 0, { text: 'Hail.' });
  await stage.edit({ type: 'character.noted', text: 'Rain.' });
  expect(notesOn(await copyOf(stage.phone), stage.owner)).toEqual(['Hail.', 'Sun.', 'Rain.']);
});

test('the frozen backup’s notebooks read as they were left', async () => {
  const { commits } = await readBackup(readFileSync('test/fixtures/backups/notebook.txt', 'utf8'));
  const library = await replayed(commits, games);
  const [[table, { state }]] = library.tables;
  const [notebook] = notebooksAt(library, table);
  expect([table, library.seatedAt(table)[0].id, notebook].map((id) => notesOn({ library }, id))).toEqual([
    ['open: The well is dry.'],
    ['I owe the smith two cows.'],
    ['The smith is an ogre.'],
  ]);
  expect([...state.sceneNames.values()]).toEqual(['At the well']);
  expect(
    [...library.character(notebook).state.plans.values()].map(({ stations }) => stations.map(({ name }) => name)),
  ).toEqual([['The Ford', 'The Gate']]);
});

describe('a consequence', () => {
  const BEASTS = 'Mindless Chaos, such as gorp or dragonsnails, falls on your community.';
  async function manifested(face: number) {
    const stage = await adventurer({ chaos: 20, manifestations: ['d20'] });
    const run = await stage.layOut({ d20: [face] }).play(manifestation, { manifestation: 'given 0' });
    return { ...stage, run };
  }

  test('of Chaos stays open until it is closed, and goes with an Undo of its cause', async () => {
    const { phone, owner, run } = await manifested(12);
    expect(notesOn(phone, owner)).toEqual([`open: ${BEASTS}`]);
    const closing = await onNote(phone, owner, 'close', 0, { outcome: 'Burnt out.' });
    expect(notesOf(phone.library, owner)).toMatchObject([{ status: 'closed', outcome: 'Burnt out.' }]);
    await undoRun(phone.library, owner, run.ticket.id);
    const thread = phone.library.thread(owner);
    expect([notesOn(phone, owner), thread.struck(thread.entry(closing))]).toEqual([[], 'undone']);
  });

  test('is not left by a blasphemy, which the sheet settles', async () => {
    const { phone, owner } = await manifested(9);
    expect(notesOn(phone, owner)).toEqual([]);
  });

  test('is left by each compel that is accepted', async () => {
    const stage = await fate.setUp(await openPhone(new MemoryStore()), { aspects: { Debts: 'trouble' } });
    for (const choice of ['accept', 'refuse', 'accept'])
      await stage.play(compel, {}, () => ({ choice, values: { aspect: 'Debts' } }));
    await onNote(stage.phone, stage.owner, 'close', 1, {});
    expect(notesOn(stage.phone, stage.owner)).toEqual(
      ['open', 'closed'].map((status) => `${status}: The compel on “Debts” brings a complication.`),
    );
  });

  test.each([
    ['in the notebook', (stage) => onNote(stage.phone, stage.owner, 'close', 0, { outcome: 'A ghoul.' })],
    ['under Due', (stage) => stage.play(endAftereffect, { id: 'it' }, () => ({ values: { text: 'A ghoul.' } }))],
  ])('of an omen that is settled %s is settled in both places', async (_, settle) => {
    const stage = await tombpunk.setUp(await openPhone(new MemoryStore()), {});
    await stage.edit({ type: 'tombpunk.aftereffect-began', aftereffect: { id: 'it', kind: 'omen', of: 'wrong' } });
    expect(notesOn(stage.phone, stage.owner)).toEqual(['open: An omen: all is not well.']);
    await settle(stage);
    expect([notesOf(stage.phone.library, stage.owner), stage.world.sheet.aftereffects.size]).toMatchObject([
      [{ status: 'closed', outcome: 'A ghoul.' }],
      0,
    ]);
  });
});

describe('the gamemaster’s notebook', () => {
  const SECRET = 'The smith is an ogre.';

  test('is begun once, is nobody’s companion, and goes with its table', async () => {
    const stage = await adventurer();
    const [{ library }, table] = [stage.phone, stage.world.tableId];
    const notebook = await openNotebook(library, table);
    expect([await openNotebook(library, table), companionsOf(stage.world)]).toEqual([notebook, []]);
    expect([stage.owner, table].map((id) => threadsFor(library, id).includes(notebook))).toEqual([false, true]);
    await forgetCharacter(library, stage.owner);
    expect(library.threads).toEqual([]);
  });

  test('reaches no player’s store, while the table’s notes reach all and a character’s only its own', async () => {
    const { gamemaster, anna, bo, table, villain, vasara, catchUp } = await gather();
    await forgetCharacter(gamemaster.library, villain);
    const notebook = await openNotebook(gamemaster.library, table);
    await jot(gamemaster, notebook, SECRET);
    await jot(anna, vasara, 'I took the spear.');
    await jot(bo, table, 'The well is dry.', true);
    await catchUp();
    await onNote(anna, table, 'close', 0, {});
    await catchUp();

    const holds = async (phone) => Promise.all([/ogre/, /spear/].map(async (words) => words.test(await stored(phone))));
    expect(await Promise.all([gamemaster, anna, bo].map(holds))).toEqual([
      [true, true],
      [false, true],
      [false, false],
    ]);
    for (const phone of [gamemaster, anna, bo]) expect(notesOn(phone, table)).toEqual(['closed: The well is dry.']);
    const secret = gamemaster.sharing.rosterOf(table).seats.get(notebook).body.secret;
    expect([gamemaster, anna].map(({ replicator }) => Boolean(replicator.keyring.secretOf(table, secret)))).toEqual([
      true,
      false,
    ]);
    await expect(openNotebook(anna.library, table)).rejects.toThrow('Only the gamemaster’s phone can do that.');
  });

  test('stays secret when its private table is shared, and gives the table only a note’s present words', async () => {
    const [gamemaster, anna] = [await Device.open(), await Device.open()];
    const { tableId: table } = (await fate.setUp(gamemaster, {})).world;
    const notebook = await openNotebook(gamemaster.library, table);
    const id = await jot(gamemaster, notebook, SECRET, true);
    await onNote(gamemaster, notebook, 'reword', 0, { text: 'The smith is missing.' });
    await gamemaster.stage(notebook).play(shareNote, { id });
    await gamemaster.sharing.host(table, 'Gwen', { url: '', code: '' });
    await anna.join(gamemaster, table);
    expect([notesOn(anna, table), notesOn(gamemaster, notebook)]).toEqual([['open: The smith is missing.'], []]);
    expect(await stored(anna)).not.toContain('ogre');
  });

  test('reaches their other device, and passes to the next gamemaster', async () => {
    const { gamemaster, anna, bo, relay, devices, table, memberOf } = await gather();
    const notebook = await openNotebook(gamemaster.library, table);
    await jot(gamemaster, notebook, SECRET);
    const tablet = await Device.open();
    await tablet.pairWith(gamemaster, table);
    tablet.connect(relay);
    await quiet([...devices, tablet]);
    expect([await openNotebook(tablet.library, table), notesOn(tablet, notebook)]).toEqual([notebook, [SECRET]]);

    await gamemaster.sharing.handOver(table, memberOf(anna));
    await quiet([...devices, tablet]);
    await jot(anna, await openNotebook(anna.library, table), 'So is the miller.');
    await quiet([...devices, tablet]);
    expect([anna, gamemaster].map((phone) => notesOn(phone, notebook))).toEqual([
      [SECRET, 'So is the miller.'],
      [SECRET],
    ]);
    expect(await stored(bo)).not.toMatch(/ogre|miller/);
  });
});

test('a notebook of a thousand notes keeps their order, and a note of any age can be changed', () => {
  const fold = (state, events) => events.reduce(characterModel.evolve, state);
  const texts = Array.from({ length: 1000 }, (_, place) => `Note ${place % 7}`);
  const written = fold(
    characterModel.initial,
    texts.map((text) => ({ type: 'character.noted', text })),
  );
  const ids = notesIn(written).map(({ id }) => id);
  const removed = fold(
    written,
    [0, 500, 999].map((place) => ({ type: 'note.removed', id: ids[place] })),
  );
  expect(ids.map((id) => Number(id.split(' ')[1]))).toEqual(texts.map((_, place) => Math.floor(place / 7) + 1));
  expect(notesIn(removed).map(({ text }) => text)).toEqual(texts.filter((_, place) => ![0, 500, 999].includes(place)));
});
