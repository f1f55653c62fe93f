import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PlayError } from '#engine/errors.ts';
import { readCharacters } from '#games/rqg/import/read.ts';
import { MemoryStore, openPhone } from '#test/support/phone.ts';
import { actor, BLOCK, bringIn, FULL_BLOCK, item } from './support.ts';

/** Creating a character validates every event, so a result must also be one that the log accepts. */
async function readsOrRefuses(text: string) {
  const { library } = await openPhone(new MemoryStore());
  try {
    for (const found of readCharacters(text)) await bringIn(library, found);
    expect(library.characters.size).toBeGreaterThan(0);
  } catch (error) {
    expect(error).toBeInstanceOf(PlayError);
    expect(library.characters.size).toBe(0);
  }
}

const RUNS = { seed: 1625, numRuns: 500 };

test.each([BLOCK, FULL_BLOCK])(
  'stat block %# with any pieces cut out or spliced in is read or refused',
  async (block) => {
    const piece = fc.oneof(
      fc.constantFrom(...block.split(/(?=\s)/), ...'()[]%:,\n|#-'),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    const splices = fc.array(fc.tuple(fc.nat(block.length), fc.nat(30), piece), { maxLength: 12 });
    const spliced = (text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length);
    await fc.assert(
      fc.asyncProperty(splices, (each) => readsOrRefuses(each.reduce(spliced, block))),
      RUNS,
    );
  },
);

test('an actor with any values in its fields is read or refused', async () => {
  const value = fc.oneof(
    fc.integer({ min: -5, max: 120 }),
    fc.constantFrom('', null, [], 'Dodge', 'constructor'),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const fields = (...keys: string[]) => fc.dictionary(fc.constantFrom(...keys), value, { maxKeys: 3 });
  const items = fc
    .tuple(
      fc.constantFrom('skill', 'rune', 'passion', 'cult', 'weapon', 'spiritMagic', 'hitLocation', 'armor', 'gear'),
      fc.string(),
      fields(
        'chance',
        'skillName',
        'category',
        'baseChance',
        'learnedChance',
        'usage',
        'runePoints',
        'joinedCults',
        'points',
        'hasExperience',
        'hitPoints',
        'dieFrom',
        'absorbs',
        'quantity',
        'storedMagicPoints',
      ),
    )
    .map((parts) => item(...parts));
  const actors = fc.tuple(fc.array(fc.oneof(items, value)), fields('attributes', 'background', 'characteristics'));
  await fc.assert(
    fc.asyncProperty(actors, (parts) => readsOrRefuses(JSON.stringify(actor(...parts)))),
    RUNS,
  );
});

// A pattern that backtracks would take minutes over any of these, and so run into the test's timeout.
test.each([' ', '\n', '(', '[', '_', '*', '1', '1+', 'a', 'a ', 'STR ', 'Dance 5% ', '\nSkills:', '\n1', '<p>'])(
  'a long run of %j is read or refused, wherever it falls',
  async (unit) => {
    const run = unit.repeat(190_000 / unit.length);
    for (const place of ['Éowa', 'Befuddle', 'Intimidate', 'Sling']) await readsOrRefuses(BLOCK.replace(place, run));
    for (const place of ['Issaries', 'Abdomen', 'Rope', 'Spits', 'Sparky'])
      await readsOrRefuses(FULL_BLOCK.replace(place, run));
  },
);
