import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBackup } from '#backup/read.ts';
import { backUp } from '#backup/write.ts';
import { characterModel } from '#engine/character.ts';
import { identityOf } from '#engine/identity.ts';
import { isPortrait, LONGEST_PORTRAIT } from '#engine/portrait.ts';
import { setLook } from '#games/common/character-commands.ts';
import { glyphOf } from '#games/rqg/core/glyphs.ts';
import { HERO_RUNES } from '#games/rqg/heroquest/runes.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { createCharacter } from '#play/create.ts';
import { conflictsOf } from '#play/resolution.ts';
import { playScript } from '#play/script.ts';
import { planUndo } from '#play/undo.ts';
import { sample as fateSample } from '#samples/fate.ts';
import { LARGEST_BOX } from '#sync/protocol.ts';
import { copyOf, openPhone } from '#test/support/phone.ts';

const [, PORTRAIT] = /"portrait":"([^"]+)"/.exec(readFileSync('test/fixtures/backups/portrait.txt', 'utf8'));
const look = { colour: 'moss', emblem: 'Moon', calling: 'Exile' };

const rune = (ability: string, to: number) => ({ type: 'rqg.rating-set', ability, kind: 'rune', to });

async function adventurer() {
  const phone = await openPhone();
  const events = [rune('Moon', 20), rune('Air', 60), rune('Chaos', 90)];
  return { ...phone, id: await createCharacter(phone.library, { game: 'rqg', name: 'Éowa', events }) };
}

function seen(library, id: string) {
  const { game, sheet, table } = library.worldOf(id);
  return identityOf(game.identity, id, sheet, table);
}

function ofSize(side: number): string {
  const bytes = Buffer.from(PORTRAIT, 'base64');
  bytes.writeUInt16BE(side, bytes.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  return bytes.toString('base64');
}

test('until the player picks, the highest Rune but Chaos leads, and in Fate the high concept', async () => {
  const { library, id } = await adventurer();
  expect(seen(library, id).sign).toBe(glyphOf('Air'));
  const fated = await fateSample(library);
  expect(seen(library, fated).calling).toBe(library.character(fated).state.aspects.get('concept').text);
});

test('seven in a party have seven colours, and a newcomer changes nobody’s', async () => {
  const { library, id } = await adventurer();
  const { game, sheet, table } = library.worldOf(id);
  // The same letters, so each id asks for the same colour.
  const party = ['abcd', 'abdc', 'acbd', 'acdb', 'adbc', 'adcb', 'bacd', 'badc'];
  const coloursOf = (ids: string[]) => ids.map((each) => identityOf(game.identity, each, sheet, table, ids).colour);
  expect(new Set(coloursOf(party.slice(0, 7))).size).toBe(7);
  expect(coloursOf(party).slice(0, 3)).toEqual(coloursOf(party.slice(0, 3)));
  for (const ids of ['abc', 'bcd', 'cde', 'def', 'efg', 'fga', 'gab'])
    expect(String(coloursOf([...ids]).sort())).not.toMatch(/indigo.*(sea|violet)|(crimson|ochre).*rust|crimson.*rose/);
});

test('every Rune has a drawing of its own', () => {
  expect(new Set([...HERO_RUNES, 'One of the table’s own'].map(glyphOf)).size).toBe(HERO_RUNES.length + 1);
});

test('a look and a portrait come back from a backup, which holds the picture once', async () => {
  const { library, store, id } = await adventurer();
  await playScript(library, id, setLook, { look, portrait: PORTRAIT });
  await playScript(library, id, setLook, { look: { ...look, colour: 'iron' }, portrait: PORTRAIT });
  const [text] = (await backUp(store)).parts;
  expect(text.split(PORTRAIT)).toHaveLength(2);
  expect(LONGEST_PORTRAIT).toBeLessThan(LARGEST_BOX / 100);

  const restored = (await openPhone()).library;
  const { commits, keys } = await readBackup(text);
  await restored.merge(commits, keys);
  expect(seen(restored, id)).toMatchObject({
    colour: 'iron',
    calling: 'Exile',
    sign: glyphOf('Moon'),
    portrait: PORTRAIT,
  });
});

test('no roll rests on a look, and two phones that choose apart agree without a conflict', async () => {
  const here = await adventurer();
  const there = await copyOf(here);
  const run = await playScript(here.library, here.id, setLook, { look });
  await playScript(here.library, here.id, abilityRoll, { ability: 'Moon' }, { prompt: 'roll', faces: [90] });
  expect((await planUndo(here.library, here.id, run, 'run')).dependants).toEqual([]);

  await playScript(there.library, here.id, setLook, { look: { ...look, colour: 'teal' } });
  await here.library.merge(await there.store.readAll());
  await there.library.merge(await here.store.readAll());
  expect(seen(here.library, here.id)).toEqual(seen(there.library, here.id));
  expect(conflictsOf(here.library, here.id)).toEqual([]);
});

test.each([
  ['an address', 'https://example.com/face.jpg'],
  ['a drawing with a script', btoa('<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>')],
  ['a JPEG with markup after it', `${PORTRAIT}"><b>`],
  ['a JPEG that is too long', PORTRAIT.replace(/=+$/, '').padEnd(LONGEST_PORTRAIT + 4, 'A')],
  ['a JPEG of a vast size', ofSize(65_000)],
  ['a JPEG that is cut short', PORTRAIT.slice(0, 40)],
  ['nothing', ''],
])('%s is neither written nor read as a portrait', async (_, portrait) => {
  expect([isPortrait(ofSize(192)), isPortrait(portrait)]).toEqual([true, false]);
  expect(characterModel.read({ type: 'character.portrait-set', portrait })).toBeUndefined();
  const { library, id } = await adventurer();
  await expect(playScript(library, id, setLook, { look, portrait })).rejects.toThrow('refused');
});
