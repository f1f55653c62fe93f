import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { endSession } from '#engine/table.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { chronicleOf } from '#replay/chronicle.ts';
import { markdownOf } from '#replay/chronicle-text.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import { undoRun } from '#test/support/edit.ts';
import { dexieStore, openPhone } from '#test/support/phone.ts';
import { adventurer, companion } from '#test/support/rqg.ts';

test('a game session’s chronicle weaves the table’s stories together, and leaves out what was undone', async () => {
  const stage = await adventurer({ runes: { Air: 60 } });
  const other = await companion(stage, {}, 'Orlev');
  const { library } = stage.phone;
  await stage.editTable(...endSession(stage.world.table));
  await undoRun(
    library,
    stage.owner,
    (await stage.layOut({ d100: [99] }).play(abilityRoll, { ability: 'Air' })).ticket.id,
  );
  await stage.layOut({ d100: [40] }).play(abilityRoll, { ability: 'Air' });
  await other.edit({ type: 'character.noted', text: 'Wind.\r\n\r\nThen rain.' });

  expect(
    markdownOf(await chronicleOf(library, stage.world.sheet.table, { session: 2, withSecrets: true })).split('\n\n'),
  ).toEqual([
    '# The chronicle of RuneQuest table',
    '## Session 2',
    '### Freezeday, Disorder Week, Sea Season 1625',
    '**Adventurer, Air.** Success (40).',
    '> Orlev: Wind.\n>\n> Then rain.\n',
  ]);
});

const HOSTILE = [
  '<img src=x onerror=alert(1)>',
  '[a](javascript:alert(1))',
  '![a](x)',
  '[a]: x',
  'https://example.com',
  'www.example.com',
  'a@example.com',
  '&lt;',
  '1.',
  '1)',
  '    ',
  'word',
  ...' \n\r\t\\`*_~#>|-+=!:',
];

const ENTITIES = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#39;': "'", '&amp;': '&' };
const squeezed = (text: string) => text.replace(/\s/g, '');

test('whatever people type stays text in the Markdown, as a parser reads it', () => {
  const typed = fc.string({ unit: fc.constantFrom(...HOSTILE), minLength: 1 }).filter((text) => text.trim() !== '');
  fc.assert(
    fc.property(typed, (text) => {
      const blocks = [
        { kind: 'date', text },
        { kind: 'scene', text },
        { kind: 'deed', lead: text, text },
        { kind: 'note', text },
      ];
      const html = marked.parse(markdownOf({ title: text, blocks }));
      const tags = [...html.matchAll(/<(\w+)/g)].map(([, tag]) => tag).filter((tag) => tag !== 'p');
      expect(tags).toEqual(['h1', 'h3', 'h4', 'strong', 'blockquote']);
      const read = html.replace(/<[^>]*>/g, '').replace(/&[#\w]+;/g, (entity) => ENTITIES[entity]);
      expect(squeezed(read)).toBe(squeezed(`${text}${text}${text}${text}.${text}${text}`));
    }),
    { numRuns: 2000 },
  );
});

test('after one commit with a clock years ahead, the table’s game sessions still run in order', async () => {
  let now = 1_000_000;
  const phone = await openPhone(dexieStore(() => (now += 1000)));
  const stage = await setUp(phone, { runes: { Air: 60 } }, 'Vasara');
  const other = await companion(stage, {}, 'Orlev');
  const YEARS = 5 * 365 * 24 * 3600 * 1000;
  now += YEARS;
  await other.edit({ type: 'character.noted', text: 'From a wrong clock.' });
  now -= YEARS;
  for (const session of [1, 2, 3]) {
    for (const each of [other, stage]) await each.edit({ type: 'character.noted', text: `In ${session}.` });
    await stage.editTable(...endSession(stage.world.table));
  }
  const { blocks } = await chronicleOf(phone.library, stage.world.sheet.table, { withSecrets: true });
  expect(blocks.filter(({ kind }) => kind === 'session').map(({ text }) => text)).toEqual(
    [1, 2, 3].map((session) => `Session ${session}`),
  );
  expect(blocks.filter(({ text }) => text === 'In 2.').map(({ lead }) => lead)).toEqual(['Orlev', 'Vasara']);
});
