import { describe, expect, test } from 'vitest';
import { endScene, endSession } from '#engine/table.ts';
import { nameScene } from '#games/common/note-commands.ts';
import { beginFight } from '#games/rqg/combat/fight-commands.ts';
import { die } from '#games/tombpunk/commands.ts';
import { games } from '#machines/registry.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { severing } from '#machines/rqg/heroquest/severing.ts';
import { createCharacter } from '#play/create.ts';
import { openNotebook, threadsAt } from '#play/notebooks.ts';
import { chronicleOf } from '#replay/chronicle.ts';
import { textOf } from '#replay/chronicle-text.ts';
import { isRecapDue, lackingLastSession, recapOf } from '#replay/recap.ts';
import { search, searchable } from '#replay/search.ts';
import { sample } from '#samples/rqg.ts';
import * as fate from '#test/scenarios/runner/games/fate.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import { Stage } from '#test/scenarios/runner/stage.ts';
import { move, undoRun } from '#test/support/edit.ts';
import { broos, WARRIOR } from '#test/support/fighters.ts';
import { hero } from '#test/support/heroquest.ts';
import { jot, onNote, wordsOf } from '#test/support/notes.ts';
import { dexieStore, MemoryStore, openPhone, relaunch } from '#test/support/phone.ts';
import { adventurer, companion } from '#test/support/rqg.ts';

const nextSession = (stage: Stage) => stage.editTable(...endSession(stage.world.table));
const callScene = (stage: Stage, name: string) =>
  stage.play(nameScene, { scene: stage.world.table.scene }, () => ({ values: { name } }));
const gain = (ability: string, from: number, by: number) => ({
  type: 'rqg.rating-changed',
  ability,
  kind: 'rune',
  from,
  by,
});
const recapFor = ({ phone, world, owner }: Stage, library = phone.library) =>
  recapOf(library, world.tableId, [world.tableId, owner]);
const changesIn = ({ changes }) =>
  changes.flatMap(({ differences }) => differences.map(({ figure, from, to }) => [figure.name, from, to]));

async function blank(game: string): Promise<Stage> {
  const phone = await openPhone(new MemoryStore());
  return new Stage(phone, await createCharacter(phone.library, { game, name: 'Ana' }));
}

describe('last time', () => {
  test('has that game session’s scenes, notes, gains and closings, and all that is still open', async () => {
    const stage = await adventurer({ runes: { Air: 60 } });
    const { phone, owner } = stage;
    const table = stage.world.tableId;
    expect(recapFor(stage)).toBeUndefined();
    for (const session of [1, 2, 3]) {
      await callScene(stage, `Opening ${session}`);
      await jot(phone, owner, `Mine ${session}`);
      await jot(phone, table, `Debt ${session}`, true);
      await stage.edit(gain('Air', 55 + 5 * session, 5));
      if (session === 2) await onNote(phone, table, 'close', 1, {});
      if (session < 3) await nextSession(stage);
    }
    const recap = recapFor(stage);
    expect([recap.session, recap.scenes, changesIn(recap)]).toEqual([2, ['Opening 2'], [['Air', 65, 70]]]);
    expect([recap.notes, recap.closed, recap.open].map(wordsOf)).toEqual([
      ['Mine 2'],
      ['Debt 2'],
      ['Debt 1', 'Debt 3'],
    ]);
  });

  test('takes no typing-in for a gain, and nothing that was undone', async () => {
    const stage = await blank('tombpunk');
    await stage.edit(
      { type: 'tombpunk.score-set', score: 'Lifeblood', to: 12 },
      { type: 'tombpunk.score-set', score: 'Coin', to: 4 },
    );
    await stage.edit({ type: 'tombpunk.score-changed', score: 'Lifeblood', from: 12, by: -5 });
    await stage.edit({ type: 'tombpunk.score-changed', score: 'Coin', from: 4, by: 3 });
    await undoRun(stage.phone.library, stage.owner);
    await nextSession(stage);
    expect(changesIn(recapFor(stage))).toEqual([['Lifeblood', 12, 7]]);
    await stage.edit(
      { type: 'tombpunk.score-set', score: 'Might', to: 9 },
      { type: 'tombpunk.score-set', score: 'Coin', from: 4, to: 6 },
    );
    await nextSession(stage);
    expect(changesIn(recapFor(stage))).toEqual([['Coin', 4, 6]]);
  });

  test('shows a wound for as long as it lasts', async () => {
    const stage = await fate.setUp(await openPhone(new MemoryStore()), {});
    const seen = [];
    for (const change of [{ from: '', to: 'Broken arm' }, undefined, { from: 'Broken arm', to: '' }, undefined]) {
      if (change) await stage.edit({ type: 'fate.consequence-set', slot: 'moderate', ...change });
      await nextSession(stage);
      seen.push(changesIn(recapFor(stage)).map(([, from, to]) => [from, to]));
    }
    expect(seen).toEqual([
      [['Broken arm', 'Broken arm']],
      [['Broken arm', 'Broken arm']],
      [['Broken arm', undefined]],
      [],
    ]);
  });

  test('counts the experience checks that were earned', async () => {
    const stage = await adventurer({ runes: { Air: 60 } });
    await stage.layOut({ d100: [40] }).play(abilityRoll, { ability: 'Air' });
    await nextSession(stage);
    expect(changesIn(recapFor(stage))).toEqual([['Experience checks', 0, 1]]);
  });

  test('carries no wound that has healed since', async () => {
    const stage = await fate.setUp(await openPhone(new MemoryStore()), {});
    await stage.edit({ type: 'fate.consequence-set', slot: 'mild', from: '', to: 'Winded' });
    await nextSession(stage);
    await stage.edit({ type: 'fate.consequence-set', slot: 'mild', from: 'Winded', to: '' });
    expect(changesIn(recapFor(stage))).toEqual([]);
  });

  test('tells of a death, once', async () => {
    const stage = await blank('tombpunk');
    await stage.play(die, {});
    await nextSession(stage);
    expect(recapFor(stage).fallen).toEqual(['Ana is dead.']);
    await nextSession(stage);
    expect(recapFor(stage).fallen).toEqual([]);
  });

  test('counts a track from where it began, the table’s too', async () => {
    const stage = await blank('own');
    const rise = (name: string, from: number) => ({ type: 'pack.track-changed', name, from, by: 1, min: 0, max: 6 });
    await stage.edit({ type: 'pack.track-set', name: 'Grace', from: 0, to: 1 }, rise('Grace', 1), rise('Dread', 0));
    await stage.editTable(rise('Omen', 0));
    await nextSession(stage);
    expect(changesIn(recapFor(stage))).toEqual([
      ['Grace', 0, 2],
      ['Dread', 0, 1],
      ['Omen', 0, 1],
    ]);
  });

  test('shows a RuneQuest wound that is weeks old, and none of a foe’s', async () => {
    const stage = await adventurer(WARRIOR);
    const foe = await companion(stage, WARRIOR);
    await foe.edit({ type: 'character.role-set', role: 'foe' });
    const wound = { id: 'cut', location: 'Left arm', damage: 3, full: 4, isLimb: true, left: 1, total: 10, leaves: [] };
    for (const each of [stage, foe]) await each.edit({ type: 'combat.wounded', ...wound });
    for (const _week of [1, 2]) await nextSession(stage);
    const [{ library }, table] = [stage.phone, stage.world.tableId];
    expect(changesIn(recapOf(library, table, threadsAt(library, table)))).toEqual([
      ['Wounds', 'Left arm 1 of 4', 'Left arm 1 of 4'],
    ]);
  });

  test('shows a Rune that was severed from the 10% that every hero starts with', async () => {
    const stage = await hero({ will: 40, mastery: { Death: 50 } });
    await nextSession(stage);
    await stage.layOut({ d100: [10] }).play(severing, { rune: 'Movement' });
    await nextSession(stage);
    expect(changesIn(recapFor(stage))).toContainEqual(['Movement mastery', 10, 0]);
  });

  test('leaves out what was played at another table', async () => {
    const stage = await adventurer({ runes: { Air: 60 } });
    const host = await setUp(stage.phone, {}, 'Host');
    await stage.edit(gain('Air', 60, 5));
    await jot(stage.phone, stage.owner, 'Elsewhere');
    await move(stage.phone.library, stage.owner, host.world.tableId);
    await stage.edit(gain('Air', 65, 1));
    await nextSession(stage);
    expect([changesIn(recapFor(stage)), recapFor(stage).notes]).toEqual([[['Air', 65, 66]], []]);
  });

  test('needs more of a long history only if that game session began behind its snapshot', async () => {
    const stage = await setUp(await openPhone(), { runes: { Air: 60 } });
    const reopened = async () => (await relaunch(stage.phone.store)).library;
    for (let count = 0; count < 200; count++) await stage.edit({ type: 'character.noted', text: 'On.' });
    await nextSession(stage);
    expect(lackingLastSession(await reopened(), [stage.owner])).toEqual([stage.owner]);
    await stage.edit(gain('Air', 60, 5), { type: 'character.noted', text: 'On.' });
    await nextSession(stage);
    const library = await reopened();
    expect([Boolean(library.thread(stage.owner).snapshot), lackingLastSession(library, [stage.owner])]).toEqual([
      true,
      [],
    ]);
    const recap = recapFor(stage, library);
    expect([changesIn(recap), wordsOf(recap.notes)]).toEqual([[['Air', 60, 65]], ['On.']]);
  });

  test('waits for a later day, and once dismissed then stays away', async () => {
    const [HOUR, WEEK] = [3600_000, 7 * 24 * 3600_000];
    let now = WEEK;
    const stage = await setUp(await openPhone(dexieStore(() => now)), { runes: { Air: 60 } });
    const isDue = (putAwayAt?: number) => isRecapDue(stage.phone.library, stage.owner, now, putAwayAt);
    expect(isDue()).toBe(false);
    await nextSession(stage);
    const ended = now;
    now += HOUR;
    expect([isDue(), isDue(ended)]).toEqual([false, false]);
    now += WEEK;
    expect([isDue(ended), isDue(now)]).toEqual([true, false]);
    await stage.layOut({ d100: [40] }).play(abilityRoll, { ability: 'Air' });
    now += WEEK;
    expect(isDue(ended)).toBe(false);
  });

  test('is not offered to a character made since', async () => {
    const stage = await adventurer({});
    await nextSession(stage);
    const { library } = stage.phone;
    const newcomer = await createCharacter(library, { game: 'rqg', name: 'Harmast', table: stage.world.tableId });
    expect([stage.owner, newcomer].map((id) => isRecapDue(library, id, Date.now() + 7 * 3600_000))).toEqual([
      true,
      false,
    ]);
  });
});

test('one search finds notes as they now read, scenes, sheets and play, in every thread on the phone', async () => {
  const stage = await adventurer({ passions: { 'Fear (Héron)': 60 } });
  const [{ phone }, table] = [stage, stage.world.tableId];
  const far = await fate.setUp(phone, {});
  await jot(phone, await openNotebook(phone.library, table), 'The heron is a spy.');
  await jot(phone, far.owner, 'Another heron.');
  await jot(phone, table, 'A crane.');
  await onNote(phone, table, 'reword', 0, { text: 'A HERON, in fact.' });
  await callScene(stage, 'Heron Ford');
  await stage.layOut({ d100: [99] }).play(abilityRoll, { ability: 'Fear (Héron)' });
  const found = (words: string) =>
    [...search(phone.library, searchable(phone.library, table), words)]
      .filter(Boolean)
      .map(({ kind, note, name }) => note?.text ?? name ?? kind);
  expect(found('heron').toSorted()).toEqual([
    'A HERON, in fact.',
    'Another heron.',
    'Heron Ford',
    'The heron is a spy.',
    'episode',
    'episode',
    'sheet',
  ]);
  expect([found('spy  heron'), found('crane'), found(' ')]).toEqual([['The heron is a spy.'], [], []]);
});

test('a search reaches into a fight', async () => {
  const stage = await adventurer(WARRIOR);
  await broos(stage);
  await stage.play(beginFight, {});
  const { library } = stage.phone;
  const declaration = { round: 1, ranks: [3], what: 'Hides behind the cart' };
  const declared = { type: 'melee.declared', fighter: stage.owner, declaration };
  await stage.edit({ inFight: declared });
  const hits = [...search(library, searchable(library, stage.world.tableId), 'cart')].filter(Boolean);
  expect(hits.some(({ thread }) => library.fights.has(thread))).toBe(true);
});

describe('a chronicle', () => {
  test('opens with one line for the whole sheet', async () => {
    const { library } = await openPhone(new MemoryStore());
    const { blocks } = await chronicleOf(library, await sample(library));
    expect(blocks[2]).toEqual({
      kind: 'entry',
      text: 'Oriane Redcloak entered the story.',
    });
    expect(blocks.slice(3).map(({ kind }) => kind)).toEqual(['deed', 'deed', 'deed', 'date', 'deed']);
  });

  test('is set under its scenes, with notes as they now read and nothing that was only typed in', async () => {
    const stage = await blank('rqg');
    const { phone, owner } = stage;
    await stage.edit({ type: 'rqg.rating-set', ability: 'Air', kind: 'rune', to: 60 });
    await stage.layOut({ d100: [70] }).play(abilityRoll, { ability: 'Air' });
    await stage.edit({ type: 'rqg.reputation-set', to: 5 });
    await stage.editTable(...endScene(stage.world.table));
    await jot(phone, owner, 'A debt.', true);
    await jot(phone, owner, 'A slip.');
    await onNote(phone, owner, 'remove', 1);
    await onNote(phone, owner, 'reword', 0, { text: 'I owe a cow.' });
    await onNote(phone, owner, 'close', 0, { outcome: 'Paid.' });
    await callScene(stage, 'The market');
    expect(
      textOf(await chronicleOf(phone.library, owner))
        .trim()
        .split(/\n+/)
        .slice(3),
    ).toEqual([
      '(Ana entered the story.)',
      'Air. Failure (70).',
      '· The market ·',
      '“I owe a cow.”',
      'Thread closed. “I owe a cow.” is settled. Paid.',
    ]);
  });

  test('of a character says where they have got to', async () => {
    const stage = await blank('tombpunk');
    const from = stage.world.table.place;
    await stage.editTable({ type: 'tombpunk.place-set', from, to: { ...from, name: 'The Ossuary' } });
    await jot(stage.phone, stage.owner, 'Bones.');
    await jot(stage.phone, stage.owner, 'More bones.');
    expect(textOf(await chronicleOf(stage.phone.library, stage.owner)).match(/The Ossuary/g)).toHaveLength(1);
  });

  test('of the table has the gamemaster’s notes only with every secret', async () => {
    const stage = await adventurer();
    const [{ phone }, table] = [stage, stage.world.tableId];
    await companion(stage);
    await jot(phone, table, 'Ours.');
    await jot(phone, await openNotebook(phone.library, table), 'Theirs.');
    const told = async (withSecrets: boolean, wanted: string) =>
      (await chronicleOf(phone.library, table, { withSecrets })).blocks
        .filter(({ kind }) => kind === wanted)
        .map(({ text }) => text);
    expect([await told(false, 'note'), await told(true, 'note'), (await told(true, 'entry')).length]).toEqual([
      ['Ours.'],
      ['Ours.', 'Theirs.'],
      3,
    ]);
    await nextSession(stage);
    expect(wordsOf(recapOf(phone.library, table, threadsAt(phone.library, table)).notes)).toEqual(['Ours.', 'Theirs.']);
  });

  test.each(games)('of $title leaves out only events that the game has', async ({ load }) => {
    const { character, table, dataEntry, asides = [] } = (await load()).game;
    expect([...dataEntry, ...asides].filter((type) => !character.types.has(type) && !table.types.has(type))).toEqual(
      [],
    );
  });
});
