import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textOfFile } from '#backup/file.ts';
import { lineOf } from '#backup/lines.ts';
import { readBackup, refuseOtherFile } from '#backup/read.ts';
import { planRestore } from '#backup/restore.ts';
import { forgetCharacter, threadsFor } from '#backup/scope.ts';
import { backUp } from '#backup/write.ts';
import { PlayError } from '#engine/errors.ts';
import { storedFrom } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { createCharacter } from '#play/create.ts';
import type { Library } from '#play/library.ts';
import { playScript } from '#play/script.ts';
import { edit, move, undoRun } from '#test/support/edit.ts';
import { dexieStore, openPhone } from '#test/support/phone.ts';

const AIR = { type: 'rqg.rating-set', ability: 'Air', kind: 'rune', to: 60 };
const create = (library: Library, name: string, table?: string) =>
  createCharacter(library, { game: 'rqg', name, table, events: [AIR] });
const note = (library: Library, id: string, text: string) =>
  edit(library, id, [{ type: 'rqg.notes-set', to: text }], 'Note');
const statesOn = (library: Library) => new Map(library.threads.map(({ id, state }) => [id, state]));

async function restore(library: Library, text: string) {
  const { commits, keys } = await readBackup(text);
  return library.merge(commits, keys);
}

/** A table and a character with two later commits: four in all. */
async function played() {
  const { library, store } = await openPhone();
  const id = await create(library, 'Éowa');
  await playScript(library, id, abilityRoll, { ability: 'Air' }, { prompt: 'roll', faces: [20] });
  await note(library, id, 'Owes 5 L.');
  return { library, store, id, text: (await backUp(store)).parts[0] };
}

test('backup then restore gives identical bytes and state, and twice is the same as once', async () => {
  const words = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('a\r\nb', '\u2028', '\uD800', ' ', 'end 3 0'));
  const act = fc.record({
    kind: fc.constantFrom('create', 'note', 'undo', 'roll', 'key'),
    words,
    face: fc.integer({ min: 1, max: 100 }),
  });
  const property = fc.asyncProperty(
    fc.array(act, { maxLength: 12 }),
    fc.infiniteStream(fc.nat(5)),
    async (acts, clock) => {
      const { library, store } = await openPhone(dexieStore(() => clock.next().value));
      let id = await create(library, 'First');
      for (const { kind, words, face } of acts) {
        if (kind === 'create') id = await create(library, words, face % 2 ? library.tableOf(id).id : undefined);
        if (kind === 'note') await note(library, id, words);
        if (kind === 'undo') await undoRun(library, id, await note(library, id, words));
        if (kind === 'roll')
          await playScript(library, id, abilityRoll, { ability: 'Air' }, { prompt: 'roll', faces: [face] });
        if (kind === 'key')
          await library.merge([], [{ thread: id, kind: 'yet-unknown', generation: face, value: words }]);
      }
      const [text] = (await backUp(store)).parts;
      const saved = await textOfFile(new Blob([text]), () => refuseOtherFile(''));
      const other = await openPhone();
      expect((await readBackup(saved)).fault).toBeUndefined();
      await restore(other.library, saved);
      expect(await restore(other.library, saved)).toEqual([]);
      expect(await other.store.readAll()).toEqual(await store.readAll());
      expect(await other.store.readKeys()).toEqual(await store.readKeys());
      expect(statesOn(other.library)).toEqual(statesOn(library));
      expect((await backUp(other.store)).parts[0]).toBe(text);
    },
  );
  await fc.assert(property, { seed: 1625, numRuns: 60 });
});

test('an old backup leaves newer play alone, and the plan says what a newer one adds', async () => {
  const { library, store, id, text } = await played();
  const behind = await openPhone();
  expect(await planRestore(behind.library, await readBackup(text))).toMatchObject({
    additions: expect.arrayContaining([{ kind: 'character', name: 'Éowa', isNew: true, commits: 3 }]),
    keys: 3,
  });
  await restore(behind.library, text);
  await note(library, id, 'Paid.');
  expect(await planRestore(library, await readBackup(text))).toEqual({ additions: [], keys: 0, needsUpdate: false });
  await restore(library, text);
  expect(library.character(id).state.notes).toBe('Paid.');
  const { additions } = await planRestore(behind.library, await readBackup((await backUp(store)).parts[0]));
  expect(additions).toEqual([{ kind: 'character', name: 'Éowa', isNew: false, commits: 1 }]);
});

test('a character’s backup holds its tables, past and present, and nobody else’s commits or keys', async () => {
  const { library, store, id } = await played();
  const former = library.tableOf(id).id;
  const friend = await create(library, 'Måns');
  const table = library.tableOf(friend).id;
  await move(library, id, table);
  const { commits, keys } = await readBackup((await backUp(store, threadsFor(library, id))).parts[0]);
  for (const rows of [commits, keys])
    expect(new Set(rows.map(({ thread }) => thread))).toEqual(new Set([id, former, table]));
  expect(new Set(threadsFor(library, table))).toEqual(new Set([id, friend, former, table]));
});

test('forgetting takes a table only with its last character, and never a shared one', async () => {
  const { library, store, id } = await played();
  const table = library.tableOf(id).id;
  const friend = await create(library, 'Måns', table);
  expect(await forgetCharacter(library, id)).toEqual([id]);
  await forgetCharacter(library, friend);
  expect([await store.readAll(), await store.readKeys()]).toEqual([[], []]);

  const guest = await create(library, 'Guest');
  await library.merge([], [{ thread: library.tableOf(guest).id, kind: 'identity', generation: 0, value: 'mine' }]);
  expect(await forgetCharacter(library, guest)).toEqual([guest]);
});

test('a BOM, CRLF, blank lines, stray spaces and UTF-16 change nothing', async () => {
  const { text } = await played();
  const saved = [
    `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    `\n\n${text.replaceAll('\n', ' \n\n\t')}`,
    text.trim(),
    Buffer.from(`\uFEFF${text}`, 'utf16le'),
  ];
  for (const each of saved)
    expect(await readBackup(await textOfFile(new Blob([each]), () => refuseOtherFile('')))).toEqual(
      await readBackup(text),
    );
});

test('a file cut anywhere says so, and gives the commits that are whole', async () => {
  const { text } = await played();
  const { commits } = await readBackup(text);
  for (let length = 'skein-backup'.length; length < text.length - 1; length++) {
    const cut = text.slice(0, length);
    const read = await readBackup(cut);
    expect(read.fault).toContain('cut short');
    expect(read.commits).toEqual(commits.slice(0, cut.match(/^commit .*\} [0-9a-f]{8}$/gm)?.length ?? 0));
  }
});

test('a character changed anywhere is noticed, and no changed commit or key is taken', async () => {
  const { text } = await played();
  const whole = await readBackup(text);
  for (let at = 0; at < text.length; at++) {
    const read = await readBackup(text.slice(0, at) + (text[at] === '0' ? 'x' : '0') + text.slice(at + 1));
    expect(read.fault).toContain('damaged');
    expect(whole.commits).toEqual(expect.arrayContaining([...read.commits]));
    expect(whole.keys).toEqual(expect.arrayContaining([...read.keys]));
    expect(read.commits.length).toBeGreaterThanOrEqual(2);
  }
});

test('a backup with any pieces cut out or spliced in gives only what was in it, or a clear refusal', async () => {
  const { text } = await played();
  const whole = await readBackup(text);
  const piece = fc.oneof(fc.constantFrom(...text.split(/(?=[\n ])/)), fc.string({ unit: 'binary', maxLength: 4 }));
  const splices = fc.array(fc.tuple(fc.nat(text.length), fc.nat(2000), piece), { maxLength: 6 });
  const spliced = (all, [at, length, put]) => all.slice(0, at) + put + all.slice(at + length);
  const property = fc.asyncProperty(
    fc.oneof(
      splices.map((each) => each.reduce(spliced, text)),
      fc.string(),
    ),
    async (given) => {
      try {
        const { commits, keys, fault } = await readBackup(given);
        expect(whole.commits).toEqual(expect.arrayContaining([...commits]));
        expect(whole.keys).toEqual(expect.arrayContaining([...keys]));
        if (!fault) expect({ commits, keys }).toEqual({ commits: whole.commits, keys: whole.keys });
      } catch (error) {
        if (!(error instanceof PlayError)) throw error;
      }
    },
  );
  await fc.assert(property, { seed: 1625, numRuns: 1000 });
});

test('a damaged line is named by its number, and a lost line is noticed', async () => {
  const { text } = await played();
  expect((await readBackup(text.replace('Owes 5', 'Owes 9'))).fault).toContain('line 9');
  expect((await readBackup(text.split('\n').toSpliced(6, 1).join('\n'))).fault).toContain('lost');
});

test('each line ends in the CRC-32 of the rest of it', async () => {
  for (const line of (await played()).text.trim().split('\n'))
    expect(Number.parseInt(line.slice(-8), 16)).toBe(crc32(line.slice(0, -9)));
});

test('a commit with line breaks in it comes back byte for byte', async () => {
  const [first] = await (await played()).store.readAll();
  const odd = storedFrom(JSON.stringify(JSON.parse(first.text), null, 2));
  const { store } = await openPhone();
  await store.merge([odd]);
  expect((await readBackup((await backUp(store)).parts[0])).commits).toEqual([odd]);
});

test('a damaged record does not stop a backup, and an earlier backup mends it', async () => {
  const { store, id, text } = await played();
  const commits = await store.readAll();
  const damaged = dexieStore();
  await damaged.merge(commits.map((each) => (each.text.includes('Owes') ? { ...each, text: '{"v":1,\n' } : each)));
  expect(await readBackup((await backUp(damaged)).parts[0])).toMatchObject({
    unreadable: 1,
    fault: undefined,
    commits: { length: 3 },
  });

  const { library } = await openPhone(damaged);
  expect((await planRestore(library, await readBackup(text))).additions).toMatchObject([{ commits: 1 }]);
  await restore(library, text);
  expect(library.character(id)).toMatchObject({ damaged: 0, state: { notes: 'Owes 5 L.' } });
  expect(await damaged.readAll()).toEqual(commits);
});

test('a newer file, or a newer commit in one, says to update', async () => {
  const { store, id, text } = await played();
  await expect(readBackup(text.replace(/^.*/, lineOf('skein-backup', '2')))).rejects.toThrow('Update the app');
  await store.merge([storedFrom(JSON.stringify({ v: 2, id: newId(), thread: id, writer: id, counter: 1, order: 1 }))]);
  const plan = await planRestore((await openPhone()).library, await readBackup((await backUp(store)).parts[0]));
  expect(plan.needsUpdate).toBe(true);
});

test.each([
  ['', 'empty'],
  ['A shopping list', 'not a Skein backup'],
  ['Éowa\nSTR 9 POW 12', 'Import a character'],
  ['{"system":{"characteristics":{}}}', 'Import a character'],
])('%j is refused: %s', async (text, cause) => {
  await expect(readBackup(text)).rejects.toThrow(cause);
});

test('a file past the limit is refused before it is read', async () => {
  const huge = { size: 500_000_001, slice: () => new Blob(['skein-backup 1']) };
  await expect(textOfFile(huge, () => undefined)).rejects.toThrow('500 MB');
});

test('a first line that is damaged is not taken for a newer version', async () => {
  const { text } = await played();
  const { fault, commits } = await readBackup(text.replace('skein-backup 1', 'skein-backup 7'));
  expect(fault).toBe('That backup is damaged: 1 line cannot be read, starting at line 1.');
  expect(commits).toEqual((await readBackup(text)).commits);
});

test('a backup too large for one file comes in parts, which restore whole in any order', async () => {
  const { store, text } = await played();
  const { parts } = await backUp(store, undefined, 600);
  expect(parts.length).toBeGreaterThan(2);
  const { library, store: restored } = await openPhone();
  for (const [index, part] of [...parts.entries()].reverse()) {
    const contents = await readBackup(part);
    expect([contents.fault, contents.part]).toEqual([undefined, { number: index + 1, of: parts.length }]);
    expect((await planRestore(library, contents)).needsUpdate).toBe(false);
    await library.merge(contents.commits, contents.keys);
  }
  expect((await backUp(restored)).parts).toEqual([text]);
});
